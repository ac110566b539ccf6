import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, goals, points, wordsBegin } from "./grammar.ts";

export default {
  goals,
  puzzle: "Reto",
  size: "Tamaño",
  commonWords: counted({ one: "# palabra común", other: "# palabras comunes" }),
  par: (tries) => `par\u00a0${tries}`,
  triesLeft: counted({ one: "# intento", other: "# intentos" }),
  giveUp: "Rendirse",
  giveUpNow: "¿Te rindes?",

  aimFor: (goal, score) => `Buscar el ${goals[goal]}, ${score}`,
  goalStates: { found: "encontrado", later: "encontrado tras el final" },
  aimTips: {
    high: "Para el máximo, busca un comienzo que compartan muchas palabras.",
    low: "Para el mínimo, busca un comienzo que compartan pocas palabras.",
  },
  alreadyHit: "Ese ya lo encontraste.",

  opening: "Forma una palabra de arriba abajo. Cuantas más empiecen igual, más puntos vale.",
  placeholder: "Elige o escribe",
  counts: "Cifras",
  beginWith: (count, beginning) => `${wordsBegin(count)} por ${beginning}`,
  tries: "Intentos",
  tried: (word, score) => `${word} vale ${score}`,
  tryStates: { star: "una estrella", later: "tras el final", bonus: "palabra extra" },
  bonus: "extra",

  allRowsFull: "Cada fila tiene ya su letra. Envía la palabra para probarla.",
  notInRow: (row, letter) => `En la fila ${row} no hay ${letter}.`,
  tooShort: "Muy corta: elige una letra de cada fila.",
  refusals: {
    "too-short": (word) => `${word} es muy corta. No gastas intento.`,
    "not-on-board": (word) => `${word} no está en el tablero. No gastas intento.`,
    "not-a-word": (word) => `${word} no está en la lista. No gastas intento.`,
    "already-found": (word) => `Ya tienes ${word}. No gastas intento.`,
  },
  bonusWord: (word, count) =>
    `¡Extra! ${word} existe, pero no es ${count === 1 ? "la que cuenta" : `de las ${count} que cuentan`}. No gastas intento.`,
  hit: (word, goal) => `${word} da el ${goals[goal]}. ¡Una estrella!`,
  hitAgain: (word, goal) => `${word} también da el ${goals[goal]}.`,
  hitLate: (word, goal) => `${word} da el ${goals[goal]}, aunque tras el final.`,
  missed: (word, goal, gap) => `${word} queda a ${points(gap)} del ${goals[goal]}.`,
} satisfies Translation<"griddle">;
