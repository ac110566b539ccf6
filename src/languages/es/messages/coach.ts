import type { Goal } from "../../../griddle/rules.ts";
import type { Translation } from "../../../web/messages/catalogue.ts";
import { capital, goals, listed, people, points, words, wordsBegin } from "./grammar.ts";

const either = (some: readonly Goal[]): string => some.map((goal) => `el ${goals[goal]}`).join(" o ");
const neither = (some: readonly Goal[]): string => some.map((goal) => `el ${goals[goal]}`).join(" ni ");
const both = (some: readonly Goal[]): string => capital(listed(some.map((goal) => `el ${goals[goal]}`)));
/** One is feminine, as "ficha", "palabra" and "pista" are. */
const NUMBERS = [
  "ninguna",
  "una",
  "dos",
  "tres",
  "cuatro",
  "cinco",
  "seis",
  "siete",
  "ocho",
  "nueve",
  "diez",
];
const spelled = (count: number): string => NUMBERS[count] ?? `${count}`;
const spelledTries = (count: number): string => ["ninguno", "uno"][count] ?? spelled(count);
const tiles = (count: number): string => `${spelled(count)} ${count > 1 ? "fichas" : "ficha"}`;
const topWords = (count: number): string =>
  `${spelled(count)} ${count > 1 ? "palabras" : "palabra"} estrella`;
const GROW = "Cuando encuentres una palabra, mira si se alarga por algún extremo.";

export default {
  logShed:
    "Las jugadas de esta partida se borraron para dar espacio a otras más nuevas. Su resultado sigue guardado.",
  foundBy: (count, among) => {
    if (among === 1) return `La otra persona que jugó ${count ? "" : "no "}la encontró`;
    if (count === 0) return `No la encontró ninguna de las otras ${among} personas`;
    return `La ${count === 1 ? "encontró" : "encontraron"} ${count} de las otras ${among} personas`;
  },
  othersChart: (among, sampled) =>
    `Cuánta gente encontró cada una, ${sampled ? "en una muestra " : ""}de ${people(among)}`,

  cheatle: {
    noWords:
      "Esta vez no hubo palabras, así que no hay nada que repasar. Las cortas son un buen comienzo: dan pistas.",
    perfect: "No se te escapó nada.",
    tip: "Para la próxima",
    tips: {
      ending: ({ ending, words: count, top }) =>
        `Fíjate en las terminaciones. Aquí hay ${spelled(count)} palabras comunes que acaban en \u2011${ending.toUpperCase()}, entre ellas ${topWords(top)}, y ninguna de las tuyas acababa así.`,
      tile: ({ tile, top }) =>
        `Busca una palabra con cada ficha que aún no hayas usado. La ${tile.toUpperCase()} estaba en ${topWords(top)}, y en ninguna de las tuyas.`,
      growth: ({ top }) => `${GROW} Había una tuya dentro de ${topWords(top)}.`,
      hints: ({ hints: left }) =>
        `Terminaste con ${spelled(left)} pistas sin usar. Cada una destapa una ficha de una palabra estrella, y no resta puntos.`,
      length: ({ longest, shortestTop }) =>
        `${GROW} Las tuyas tenían hasta ${longest} letras, y las palabras estrella tienen ${shortestTop} o más.`,
    },

    nearMisses: "Por poco",
    youHad: (word) => `Tenías ${word}.`,
    unnamed: (more, top) =>
      `${more > 0 || top ? "Una" : "Otra"} palabra${top ? " estrella" : ""}${more > 0 ? ` con ${points(more)} más` : ""}`,
    wentOn: (word, count) => `${word} estaba a solo ${tiles(count)}.`,
    beganEarlier: (word, count) => `${word} empezaba ${tiles(count)} antes.`,
    heldIt: (word) => `${word} la llevaba dentro.`,
    layInside: (word) => `${word} se escondía dentro.`,
    sharedPath: (word, count) => `${word} compartía ${spelled(count)} de sus fichas.`,
    topWord: "Palabra estrella",
    foundLater: "La encontraste tras el final",
    pathOf: (word) => `El recorrido de ${word}`,
    namedLater: "No diremos cuáles son hasta que veas la solución.",

    timeline: "Cómo sumaste tus puntos",
    chart: (score, reached, tops, used) =>
      `Llegaste a ${points(score)} en el minuto ${reached}.` +
      (tops.length > 0 ? ` Palabras estrella: ${listed(tops)}.` : "") +
      (used.length > 0 ? ` Pistas usadas: ${listed(used)}.` : ""),
    maximum: (score) => `Máximo: ${score}`,
    hint: "Pista",
    drySpell: "Sequía",
    drySpellWas: (from, to) => `Tu sequía más larga fue del minuto ${from} al ${to}.`,
    slowStart: (at) => `Lo que más tardó fue la primera palabra, en el minuto ${at}.`,
    dryToTheEnd: (from) => `Tu sequía más larga fue del minuto ${from} al final.`,
    brokenByTop: "La rompió una palabra estrella.",

    maps: "Dónde buscaste",
    yourTiles: "Tus palabras",
    topTiles: "Palabras estrella",
    map: (name, most, never) =>
      `${name}. Más usadas: ${most.join(", ") || "ninguna"}. Sin usar: ${never.join(", ") || "ninguna"}.`,
    mapKey: "Cuanto más llena la ficha, más se usó.",
    blindSpots: (count) =>
      count === 0
        ? "Pasaste por todas las fichas de las palabras estrella."
        : `Las palabras estrella pasan por ${tiles(count)} que no usaste, aquí con un borde.`,
  },

  griddle: {
    noTries:
      "Esta vez no hubo intentos, así que no hay nada que repasar. Cualquier palabra sirve para abrir: sus cifras indican por dónde seguir.",
    quickWin: "Las dos estrellas, casi sin ayuda de las cifras. Instinto, suerte o un poco de cada.",
    wins: [
      "Las dos estrellas llegaron antes de que las cifras las señalaran. Buen instinto.",
      "Una estrella siguiendo las cifras y otra por instinto.",
      "Seguiste las cifras hasta las dos estrellas.",
    ],
    flawless: "Pura lógica: seguiste las cifras hasta las dos estrellas sin desperdiciar ni un intento.",
    noneWasted: "Ningún intento sobró: todos podían darte una estrella.",
    shortGame: "Una partida corta. Las cifras dicen más con cada intento.",
    someLive: (live, all) =>
      `${capital(spelledTries(live))} de tus ${spelledTries(all)} intentos ${live > 1 ? "podían" : "podía"} darte una estrella.`,
    wasted: (count) =>
      `Según las cifras, ${spelledTries(count)} de tus intentos no ${count > 1 ? "podían" : "podía"} darte una estrella.`,
    neverTried: {
      high: "Tras el primero, ningún intento podía dar el máximo. Está bajo una inicial que comparten muchas palabras.",
      low: "Tras el primero, ningún intento podía dar el mínimo. La próxima vez, dedica uno a una inicial que parezca rara.",
    },
    nudgeOffer:
      "Para encontrar lo que falta, toca «Seguir probando» en Resultado. Podrás pedir pistas, letra a letra.",
    marksAreOn: "Al jugar, una cruz en la letra te lo advierte.",
    marksAreOff: "En Ajustes puedes hacer que esas letras se marquen al jugar.",

    verdicts: { shot: "Buen intento", probe: "Sondeo útil", "ruled-out": "Descartada" },
    wellReasoned: "Bien razonado",
    luckyFind: "Golpe de suerte",
    opener: "Para abrir, aún sin cifras que seguir.",
    newGround: "Terreno nuevo.",
    couldHaveBeen: (aims) => `Podía dar ${either(aims)}.`,
    followed: (hits, beginning) => `${both(hits)}, siguiendo las cifras de ${beginning}.`,
    narrowed: (hits, left) => `${both(hits)}, cuando las cifras ya solo dejaban ${words(left)}.`,
    unforeseen: (hits) => `${both(hits)}, antes de que las cifras apuntaran ahí.`,
    wasRuledOut: (least, most, open) =>
      `Según las cifras anteriores valía ${least === most ? least : `entre ${least} y ${most}`}, así que no podía dar ${neither(open)}.`,
    showed: (count, beginning) =>
      `Reveló que ${count === 1 ? "ninguna otra palabra empieza" : wordsBegin(count)} por ${beginning}.`,
    running: (goal) => `Candidatas al ${goals[goal]}`,
    words,
    yourWords: "Todas tus palabras",
  },

  marks: {
    ruledOut: (goal) => `descartada para el ${goals[goal]}`,
    introduction: "Elige una letra tachada y verás por qué no sirve.",
    noneLeft: (beginning, parent) =>
      `Las palabras${parent && ` con ${parent}`} ya están todas contadas: ninguna empieza por ${beginning}.`,
    scores: (word, score, goal, wanted) => `${word} vale ${score}, y el ${goals[goal]} es ${wanted}.`,
    onlyWord: (beginning, word, score, wanted) =>
      `Solo ${word} empieza por ${beginning}, y vale ${score}, no ${wanted}.`,
    tooFew: (beginning, count, exact, most, high) =>
      `${exact ? "Solo" : "A lo sumo"} ${wordsBegin(count)} por ${beginning}: no ${count === 1 ? "pasa" : "pasan"} de ${most}, y el máximo es ${high}.`,
    tooMany: (beginning, count, least, low) =>
      `${wordsBegin(count)} por ${beginning}: ${count === 1 ? "vale" : "valen"} al menos ${least}, y el mínimo es ${low}.`,
    tooCostly: (beginning, least, low) =>
      `Según las cifras, ${beginning} da al menos ${least}, y el mínimo es ${low}.`,
  },

  nudge: "Pista",
  nudged: (goal, beginning, last) =>
    `Una palabra que da el ${goals[goal]} empieza por ${beginning}.${last ? " La última letra la pones tú." : ""}`,
} satisfies Translation<"coach">;
