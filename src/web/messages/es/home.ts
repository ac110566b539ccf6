/** Only the home page shows this Spanish. The glossary is in first.ts. */
import type { HomeText } from "../en/home.ts";
import { capital } from "../formats.ts";

export const text: HomeText = {
  home: {
    dateLine: (date, number) => `${capital(date)} · N.º ${number}`,
    emblems: { cheatle: "JUSAEGRLO", griddle: "MSDAIOLNR" },
    pitches: {
      cheatle: "Encuentra las cinco mejores palabras en diez minutos.",
      griddle: "Busca dos palabras: la del comienzo más común y la del más raro.",
    },
    finishYesterday: "Terminar el de ayer",
    backToRoom: "Volver a la sala",
    lastWeek: "Tus últimos siete días",
    nextStreak: "¡Hola de nuevo! Empieza otra racha",
  },
};
