import type { Translation } from "../../../web/messages/catalogue.ts";
import { printSeconds } from "../../../web/messages/locale.ts";
import { letters, stars, tries, words } from "./grammar.ts";

export default {
  challenge: "Desafío",
  someone: "tu rival",
  from: (name, others) => (others > 0 ? `${name} y ${others} más` : `${name} te desafía`),
  scores: {
    cheatle: ({ score, time, relaxed }) =>
      `${score} en ${printSeconds(time / 1000)}${relaxed ? ", sin prisa" : ""}`,
    griddle: (result) => `${stars(result.stars)} en ${tries(result.tries)}`,
  },
  beat: (score) => `Supera ${score}`,
  invitation: (name, score) => `Supera a ${name}: ${score}`,
  unreadable: "No se pudo leer el desafío de este enlace, pero puedes jugar igual.",

  verdicts: {
    won: (name) => `¡Le ganaste a ${name}!`,
    lost: (name) => `Esta vez gana ${name}`,
    tied: (name) => `Empate con ${name}`,
  },
  placeAmong: (place, players, shared) => {
    const line = `${shared ? "Compartes" : "Ocupas"} el puesto ${place} de ${players}`;
    return place === 1 ? `¡${line}!` : line;
  },
  measures: { score: "Puntos", hints: "Pistas", time: "Tiempo", stars: "Estrellas", tries: "Intentos" },
  tieBreaks: {
    hints: "Con los mismos puntos, gana quien usó menos pistas.",
    time: "Con los mismos puntos y pistas, gana quien tardó menos.",
    tries: "Con las mismas estrellas, gana quien usó menos intentos.",
  },
  you: "Tú",
  relaxed: "Sin prisa",
  ranking: "Todos, por orden de resultado",
  listed: { cheatle: "Mejores palabras", griddle: "Cada intento" },
  hiddenWord: letters,
  goalMark: "da una estrella",
  stillHidden: "Las palabras que no encontraste siguen ocultas hasta que veas la solución.",
  inCommon: (count) => (count === 0 ? "Ninguna palabra en común." : `${words(count)} en común.`),
  noWords: "Una partida muy antigua conserva su resultado, pero no sus palabras.",

  reply: "Enviar respuesta",
  copyReply: "Copiar respuesta",
  replies: {
    won: (name) => (name ? `¡Te gané, ${name}!` : "¡Te gané!"),
    lost: (name) => (name ? `¡Esta vez ganas tú, ${name}!` : "¡Esta vez ganas tú!"),
    tied: (name) => (name ? `¡Empatamos, ${name}!` : "¡Empatamos!"),
  },

  addName: "Añadir tu nombre",
  changeName: "Cambiar tu nombre",
  signTitle: "Desafía a alguien",
  yourName: "Tu nombre, si quieres",
  nameNote: "Tus amigos lo verán junto al resultado que deben superar.",
  nameFaults: {
    empty: () => "El nombre necesita una letra, un número o un símbolo.",
    "too-long": (longest) => `El nombre puede tener hasta ${longest} caracteres.`,
    "hidden-character": () => "Ese nombre tiene un carácter oculto. Prueba a escribirlo de nuevo.",
  },
  dare: (name) => `¿Puedes ${name ? `ganarle a ${name}` : "ganarme"} en este juego de palabras?`,
  shareDay: "Compartir mi día",
  copied: "Copiado",
  dayLines: {
    cheatle: ({ score, maxScore, time, relaxed }) =>
      `${score} de ${maxScore} en ${printSeconds(time / 1000)}${relaxed ? ", sin prisa" : ""}`,
    griddle: (result) => `en ${tries(result.tries)}`,
  },

  code: (code) => `Código del desafío: ${code}`,
  pasteLabel: "Pega lo que te enviaron",
  pasteNote: "Su partida aparecerá aquí, junto a la tuya.",
  pasteFailed: "Ahí no hay ningún desafío nuevo para este reto.",
} satisfies Translation<"challenge">;
