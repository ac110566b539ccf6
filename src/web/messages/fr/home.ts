/** Only the home page shows this French. The glossary is in first.ts. */
import type { HomeText } from "../en/home.ts";
import { capital } from "../formats.ts";

export const text: HomeText = {
  home: {
    dateLine: (date, number) => `${capital(date)} · Nº ${number}`,
    emblems: { cheatle: "JOSAUELNR", griddle: "MPLIUASRT" },
    pitches: {
      cheatle: "Trouvez les cinq meilleurs mots en dix minutes.",
      griddle: "Trouvez deux mots : l’un au début le plus répandu, l’autre au plus rare.",
    },
    finishYesterday: "Finir la grille d’hier",
    backToRoom: "Revenir au salon",
    lastWeek: "Vos sept derniers jours",
    nextStreak: "Vous revoilà ! Relancez une série",
  },
};
