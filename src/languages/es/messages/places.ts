import type { Translation } from "../../../web/messages/catalogue.ts";
import { capital, counted, listed, points, stars, tries } from "./grammar.ts";

const days = counted({ one: "# día", other: "# días" });

export default {
  names: {
    home: "Hoy",
    friends: "Amigos",
    room: "Jugar en vivo",
    make: "Crear un reto",
    practice: "Práctica",
    archive: "Archivo",
    statistics: "Estadísticas",
    ownBoard: "Tu propio tablero",
    settings: "Ajustes",
    about: "Acerca de",
    language: "Idioma",
    menu: "Menú",
  },
  places: "Secciones",
  puzzlesIn: (language) => `Retos en ${language}`,

  dateLine: (date, number) => `${capital(date)} · N.º ${number}`,
  emblems: { cheatle: "JUSAEGRLO", griddle: "MSDAIOLNR" },
  pitches: {
    cheatle: "Encuentra las cinco mejores palabras en diez minutos.",
    griddle: "Busca el comienzo de palabra más común, y el más raro.",
  },
  play: "Jugar",
  resume: "Continuar",
  seeResult: "Ver resultado",
  newToday: "Nuevo hoy",
  inProgress: "En curso",
  notPlayed: "sin jugar",
  finishYesterday: "Terminar el de ayer",
  backToRoom: "Volver a la sala",
  lastWeek: "Tus últimos siete días",
  dayPlayed: (date, played) => `${date}: ${listed(played) || "sin jugar"}`,
  streak: (length) => `Racha: ${days(length)}`,
  firstStreak: "Una palabra y empieza tu racha",
  nextStreak: "¡Hola de nuevo! Empieza otra racha",
  newPuzzlesIn: (hours, minutes) => `Nuevos retos en ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,

  days,
  tries,
  stars: (earned, outOf) => `${earned} de ${stars(outOf)}`,
  briefs: {
    cheatle: ({ score, maxScore, relaxed }) => `${score} de ${maxScore}${relaxed ? ", sin prisa" : ""}`,
    griddle: (result) => tries(result.tries),
  },

  starsBar: stars,
  wonBar: (used) => `Victoria en ${used}`,
  scoreBar: (least, most) => (least === most ? points(most) : `${least}–${most} puntos`),
  you: "tú",

  unkept: (lacks) => `Con las palabras de este sitio, el reto no tiene: ${lacks.join("; ")}.`,
  promises: {
    "top-words": "cinco palabras estrella de uso diario que no se parezcan",
    "word-length": "palabras estrella largas",
    plenty: "bastantes palabras conocidas",
    "every-tile": "una palabra conocida para cada ficha",
    variety: "palabras estrella variadas",
    inflections: "pocas formas flexionadas entre las palabras estrella",
    "word-count": "un número de palabras acorde con su tamaño",
    "idle-tiles": "una palabra para casi cada letra",
    goals: "palabras de uso diario en los dos extremos",
    doubt: "objetivos que no dependan de una palabra dudosa",
    luck: "el número justo de intentos",
    ties: "ganadoras claras en cada extremo",
    spread: "un máximo muy por encima del mínimo",
  },
} satisfies Translation<"places">;
