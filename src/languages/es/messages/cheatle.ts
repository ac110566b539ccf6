import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, hints, letters, points, words } from "./grammar.ts";

export default {
  points,
  words,
  hints,

  practiceBoard: "Tablero de práctica",
  ownBoard: "Un tablero propio",
  level: (level) => `Nivel ${level} de 5`,
  levelChoice: "Nivel de Cheatle",
  anyLevel: "Libre",
  theme: "Tema:",
  onTheme: (count) =>
    count === 5
      ? "Las cinco palabras estrella son de este tema."
      : `${count} de las cinco palabras estrella son de este tema.`,
  themeWord: "del tema",
  findBest: "Encuentra las cinco mejores palabras",
  findFew: "Encuentra las mejores palabras",
  tied: (count, value, needed) =>
    `${count} palabras estrella empatan a ${points(value)}. Te basta con ${needed}.`,
  paused: "En pausa",
  play: "Jugar",
  resume: "Continuar",
  relaxedChoice: "Sin prisa: tiempo ilimitado",
  notInGroups: "Una partida sin límite no cuenta en tus grupos",

  pause: "Pausa",
  timeLeft: "Tiempo restante",
  timePlayed: "Tiempo de juego",
  relaxed: "sin prisa",
  timeIsUp: "¡Se acabó el tiempo!",
  minutesLeft: counted({ one: "Queda # minuto", other: "Quedan # minutos" }),

  topWords: "Palabras estrella",
  slot: (place, word, value) => `Palabra estrella ${place}: ${word}, ${points(value)}`,
  blanks: (length, known) => letters(length) + (known && `, empieza por ${known}`),
  slotStates: {
    found: "encontrada",
    later: "encontrada tras el final",
    missed: "sin encontrar",
    hintable: "usar una pista",
  },
  die: (face, value, hinted) => `${face}, ${points(value)}${hinted ? ", con pista" : ""}`,

  placeholder: "Desliza, toca o escribe",
  rotate: "Girar el tablero",
  undo: "Deshacer",
  nextHint: "Letras para la próxima pista",
  justForFun: "Ahora, por gusto",
  score: "Puntos",
  outOf: (maximum) => `de ${maximum}`,
  foundLater: (count) => `${count} tras el final`,
  bestFive: "Puntúan tus cinco mejores palabras",
  finish: "Terminar",
  finishNow: "¿Terminar ya?",

  makeAWord: "Primero forma una palabra",
  mustTouch: "Las fichas deben tocarse",
  refusals: {
    "too-short": (word) => `${word} es muy corta: mínimo 3 letras`,
    "not-on-board": (word) => `${word} no está en el tablero`,
    "not-a-word": (word) => `${word} no está en la lista`,
    "already-found": (word) => `Ya tienes ${word}`,
  },
  tileTwice: (word) => `${word}: no repitas fichas`,
  tooLate: (word) => `${word} llegó tarde`,
  scored: (word, value, hint) => `${word}, ${points(value)}${hint ? ". ¡Ganas una pista!" : ""}`,
  forHints: (word, hint) => `${word}${hint ? ". ¡Ganas una pista!" : " suma para una pista"}`,
  topWord: (scored) => `¡Estrella! ${scored}`,
  rareWord: (scored) => `¡Qué hallazgo! ${scored}`,
  lateTopWord: (word) => `${word} es palabra estrella, pero ya no puntúa`,
  begins: (beginning) => `Esa palabra empieza por ${beginning}`,
  nothingToUncover: "Esa palabra ya está a la vista",
  noHintsNow: "Tras el final ya no hay pistas",
  earnAHint: (count) => `Suma ${letters(count)} más y ganarás una pista`,
} satisfies Translation<"cheatle">;
