import type { Translation } from "../../../web/messages/catalogue.ts";
import { words } from "./grammar.ts";

export default {
  lead: "Convierte nombres, vocabulario de clase o bromas privadas en un Cheatle, y envíalo con un enlace.",
  words: "Tus palabras",
  wordsNote: (most) =>
    `Hasta ${most}. Una por línea, o separadas por comas. Tras dos puntos puede ir una definición.`,
  exampleWords: "Carmen\nFiesta\nRegalo",
  title: "Título",
  exampleTitle: "Carmen cumple 80",
  message: "Mensaje final",
  exampleMessage: "Aparece al encontrarlas todas",
  tooMuchText: (most) => `Solo se usan los primeros ${most} caracteres.`,
  clues: "Añadir definiciones",
  clueFor: (word) => `Definición de ${word}`,
  clock: "Minutos por tablero",
  noClock: "Sin límite",

  leftOut: "Quedan fuera:",
  problems: {
    "too-short": (typed) => `«${typed}» es muy corta. El mínimo son 3 letras.`,
    "too-long": (typed) => `«${typed}» es muy larga. El máximo son 16 letras.`,
    "lone-q": (typed) => `«${typed}» tiene una Q sin U detrás, y la ficha es QU.`,
    digit: (typed) => `«${typed}» tiene un número. Escríbelo con letras.`,
    "not-a-letter": (typed, character) => `«${typed}» tiene ${character}, que no está en ninguna ficha.`,
    heading: (typed) => `«${typed}» parece un título. Si es una palabra, ponla entre las demás.`,
    "same-tiles": (typed) => `«${typed}» lleva las mismas fichas que otra palabra.`,
    "too-many": (typed) => `«${typed}» pasa del límite de 30 palabras.`,
  },
  moreProblems: (count) => `Y ${count} más.`,

  preview: "Tu reto",
  empty: "Tu tablero aparecerá aquí mientras escribes.",
  searching: "Buscando un tablero…",
  summary: (count, boards) =>
    boards === 1 ? `${words(count)} en un tablero` : `${words(count)} en ${boards} tableros, uno tras otro`,
  boards: "Tableros",
  boardNumber: (number) => `Tablero ${number}`,
  pressAWord: "Toca una palabra para ver su recorrido.",
  another: "Otro tablero",
  tryAgain: "Reintentar",

  send: "Envíalo",
  link: "Enlace a tu reto",
  linkNote:
    "El enlace contiene todo el reto, y nada se guarda en un servidor. Si cambias algo, envía el enlace nuevo.",
  invitation: (title) => (title ? `Te hice un reto de palabras: ${title}` : "Te hice un reto de palabras."),
  noAddress:
    "Este Wordgrid no tiene dirección pública, así que los enlaces solo se abren aquí. Aun así puedes jugar el reto o imprimirlo.",
  play: "Probarlo",
  qrCode: "Código QR",
  tooLongForQr: "Este reto no cabe en un código QR. Acorta el mensaje o las definiciones, o envía el enlace.",
  print: "Imprimir",
  room: "Jugarlo en una sala",
  startOver: "Empezar de cero",
  startOverNow: "¿Empezar de cero?",
  startOverNote:
    "Se borrarán tus palabras, las definiciones, el título y el mensaje. Los enlaces que enviaste seguirán funcionando.",
  keep: "Conservar",

  untitled: "Un reto de palabras",
  sheetRules:
    "Encuentra cada palabra uniendo fichas que se toquen en horizontal, en vertical o en diagonal. No repitas ficha en una misma palabra.",
  sheetName: "Nombre",
  answers: (title) => `${title}: solución`,
} satisfies Translation<"make">;
