import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, goals, hints, letters, people, points, tries, words } from "./grammar.ts";

const soFar = counted({ one: "# persona hasta ahora", other: "# personas hasta ahora" });

export default {
  views: "Después de la partida",
  tabs: {
    result: "Resultado",
    review: "Análisis",
    answers: "Solución",
    friends: "Amigos",
    standings: "Ranking",
  },
  showAnswers: "Ver solución",
  foundLater: "Encontradas tras el final",
  foundMark: "encontrada",
  foundLaterMark: "encontrada tras el final",
  nextGame: (title) => `Jugar a ${title}`,
  another: "Otra partida",
  again: "Repetir",

  cheatle: {
    ranks: ["Calentando", "Aprendiz", "Ojo de lince", "Gran pluma", "Genio"],
    perfect: "Perfección",
    won: (maximum) => `${maximum} de ${maximum} puntos. Mejor, imposible.`,
    summary: (found, outOf, score, maximum) =>
      `${found} de ${words(outOf)} estrella y ${score} de ${points(maximum)}.`,
    tiedLeft: "Las demás palabras estrella solo empatan con las tuyas.",
    timeRanOut: "Se acabó el tiempo.",
    time: "Tiempo",
    relaxedTime: "Tiempo, sin prisa",
    hints: "Pistas",
    words: "Palabras",
    keepLooking: "Seguir buscando",
    bestFive: "Puntúan tus cinco mejores",
    allWords: "Todas tus palabras",
    hiddenWord: (length, value) => `${letters(length)}, ${points(value)}`,
    commonWords: counted({ one: "Otra palabra común", other: "Otras # palabras comunes" }),
    otherWords: counted({ one: "# palabra poco común", other: "# palabras poco comunes" }),
    shareScore: (rank, score, maximum) => `${rank}, ${score} de ${maximum}`,
    sharePace: (time, used, relaxed) => `${time} · ${hints(used)}${relaxed ? " · sin prisa" : ""}`,
  },

  griddle: {
    headlines: ["Otra vez será", "Uno de dos", "¡Doble acierto!"],
    won: (used) => `Encontraste el máximo y el mínimo en ${tries(used)}.`,
    outOfTries: "Se acabaron los intentos.",
    stopped: (used) =>
      used === 0 ? "Lo dejaste sin usar ningún intento." : `Lo dejaste tras ${tries(used)}.`,
    foundOne: (goal) => `Encontraste el ${goals[goal]}.`,
    goalName: (goal) => `El ${goals[goal]}`,
    tries: "Intentos",
    outOf: (used, allowed) => `${used} de ${allowed}`,
    bonusWords: "Palabras extra",
    keepLooking: "Seguir probando",
    yourTries: "Tus intentos, y lo que sumó cada uno",
    allWords: counted({ one: "La única palabra común", other: "Las # palabras comunes" }),
    treeKey:
      "Cuantas más palabras empiezan igual, más gruesa es su rama. Las tuyas van en color. Toca una palabra para buscarla en el diccionario.",
    byBranch: "Las palabras, por ramas",
    uncounted: counted({ one: "# palabra extra, que no cuenta", other: "# palabras extra, que no cuentan" }),
    shareOutcomes: ["Ningún acierto", "Un acierto", "Doble acierto"],
    shareScore: (outcome, used, allowed) => `${outcome} en ${used} de ${allowed} intentos`,
    shareHit: (goal) => `¡${goals[goal]}!`,
  },

  lookUp: "Buscar en Wikcionario",
  partsOfSpeech: {
    noun: "sustantivo",
    verb: "verbo",
    adjective: "adjetivo",
    adverb: "adverbio",
    pronoun: "pronombre",
    determiner: "determinante",
    preposition: "preposición",
    conjunction: "conjunción",
    interjection: "interjección",
  },

  share: "Compartir",
  copyToShare: "Copiar",
  copied: "Copiado. Pégalo en un mensaje.",
  copyByHand: "Copia esto para compartirlo",
  textToShare: "Texto para compartir",
  practice: "de práctica",
  ownBoard: "con tablero propio",
  sharedBoard: (board) => `Tablero: ${board}`,

  willSendLater: "El ranking no está disponible. Tu resultado está guardado y se enviará más tarde.",
  noStandings: "El ranking no está disponible ahora.",
  playersSoFar: (count) => (count === 0 ? "Nadie ha terminado todavía." : `${soFar(count)}.`),
  relaxedLeftOut: "Las partidas sin prisa no entran.",
  notYetAmong: "Tu resultado está guardado y se enviará más tarde.",
  postingOff: "Tienes desactivado el envío de resultados.",
  first: "Eres la primera persona en terminar. Vuelve luego para comparar.",
  inGoodCompany: (count) => `${soFar(count)}, contándote a ti.`,
  aheadOfAll: (count) => `${soFar(count)}, ¡y vas en cabeza!`,
  aheadOfSome: (count, beaten) => `${soFar(count)}, y superas a ${beaten}.`,
  aheadOfShare: (count, percent) => `${soFar(count)}. Superas al ${percent} % del resto.`,
  everyone: "Todos los resultados",
  foundBy: (count) => `Aciertos, entre ${people(count)}`,
  startATable: "Crea un grupo con tu familia o tus amigos",

  offers: {
    streak: (days, title) =>
      `Protege tu racha de ${days} días en ${title}: el navegador puede borrar sus datos.`,
    install: () => "¿Lo añades a tu pantalla de inicio? La app empieza sin tus partidas.",
    games: (count) => `Tus ${count} partidas solo están en este navegador, que podría borrarlas.`,
  },
  notNow: "Ahora no",
  backUp: "Guardar copia",
  recoveryLink: "Enlace de rescate",
} satisfies Translation<"ending">;
