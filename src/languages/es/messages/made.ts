import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, words } from "./grammar.ts";

export default {
  byAPlayer: "Un reto casero",
  boardOf: (number, count) => `Tablero ${number} de ${count}`,
  find: counted({ one: "Encuentra la palabra oculta", other: "Encuentra las # palabras ocultas" }),
  hintsNote: "Las demás palabras dan pistas.",
  wordsFound: (found, outOf) => `Encontraste ${found} de ${words(outOf)}.`,
  allFound: "¡Las encontraste todas!",
  boardDone: "¡Tablero completo!",
  notYet: "Aún quedan ocultas",
  messageWaits: "Encuéntralas todas para leer el mensaje final.",
  messageNeedsReplay: "Juega otra vez y encuéntralas todas para leer el mensaje.",
  messageOnOtherBoard: "El mensaje aparece al completar todos los tableros.",
  againWarning: "El mensaje quedará oculto hasta que vuelvas a encontrarlas todas.",
  keepResult: "Mejor no",
  nextBoard: "Siguiente tablero",
  backToBoard: (number) => `Volver al tablero ${number}`,
  moreToFind: (count) => `${count} más`,
  makeYourOwn: "Crea el tuyo",
  noSuchBoard: "el enlace lleva a un tablero que este reto no tiene",
} satisfies Translation<"made">;
