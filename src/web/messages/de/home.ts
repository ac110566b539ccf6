/** Only the home page shows this German. The glossary is in first.ts. */
import type { HomeText } from "../en/home.ts";

export const text: HomeText = {
  home: {
    dateLine: (date, number) => `${date} · Nr. ${number}`,
    emblems: { cheatle: "SPATIERNL", griddle: "HTSÜUORNM" },
    pitches: {
      cheatle: "Finde in zehn Minuten die fünf besten Wörter.",
      griddle: "Finde zwei Wörter: eins mit dem häufigsten Anfang, eins mit dem seltensten.",
    },
    finishYesterday: "Gestriges beenden",
    backToRoom: "Zurück zum Raum",
    lastWeek: "Deine letzten sieben Tage",
    nextStreak: "Hallo! Zeit für eine neue Serie",
  },
};
