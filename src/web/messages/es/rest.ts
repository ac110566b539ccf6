/** The Spanish that is fetched after a page can be played. The glossary is in first.ts. */

import { quote } from "../../../core/input-error.ts";
import type { Goal } from "../../../griddle/rules.ts";
import type { RestText } from "../en/rest.ts";
import { capital, printSeconds } from "../formats.ts";
import { explainWith } from "../later-formats.ts";
import { NAMES } from "../names.ts";
import { counted, goals, hints, letters, listed, points, stars, tries, words, wordsBegin } from "./first.ts";

const games = counted({ one: "# partida", other: "# partidas" });
const people = counted({ one: "# persona", other: "# personas" });
const soFar = counted({ one: "# persona hasta ahora", other: "# personas hasta ahora" });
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
const spelledTiles = (count: number): string => `${spelled(count)} ${count > 1 ? "fichas" : "ficha"}`;
const topWords = (count: number): string =>
  `${spelled(count)} ${count > 1 ? "palabras" : "palabra"} estrella`;
const GROW = "Cuando encuentres una palabra, mira si se alarga por algún extremo.";
const restoredGames = counted({ one: "# partida restaurada", other: "# partidas restauradas" });
const updatedGames = counted({ one: "# actualizada", other: "# actualizadas" });
const gamesHere = counted({ one: "# ya estaba aquí", other: "# ya estaban aquí" });
const tiles = counted({ one: "# ficha", other: "# fichas" });
const missing = counted({ one: "falta #", other: "faltan #" });
const spare = counted({ one: "sobra #", other: "sobran #" });
const gap = (has: number, needs: number): string => (has < needs ? missing(needs - has) : spare(has - needs));
const quoted = (text: string): string => `«${quote(text).slice(1, -1)}»`;

export const text: RestText = {
  lessons: {
    step: (step, steps) => `Paso ${step} de ${steps}`,
    next: "Siguiente",
    done: "Entendido",
    allRules: "Todas las reglas",
    otherLetters: (special) =>
      `Escribe con tildes o sin ellas, como prefieras. Para ${special}, escribe la letra sin su signo o toca la ficha.`,

    cheatle: {
      link: (word) =>
        `Une tres o más fichas que se toquen, también en diagonal. Desliza, toca o escribe ${word}.`,
      score: (word) =>
        `Cada palabra vale la suma de sus fichas, pero solo cuentan tus cinco mejores. Las casillas esconden las cinco mejores del tablero. Prueba ${word}.`,
      hint: "Las demás también ayudan: cada 20 letras ganas una pista. Hemos jugado tres por ti: toca una palabra oculta para usar tu pista.",
      quTile: "QU es una sola ficha.",
      rules: [
        "Tienes diez minutos. Forma palabras de tres letras o más con fichas que se toquen, sin repetir ninguna.",
        "Cada palabra vale la suma de sus fichas. Solo cuentan tus cinco mejores.",
        "Las cinco mejores del tablero son las palabras estrella, y cada una te da una estrella. Encuéntralas todas para ganar.",
        "Por cada 20 letras que sumes ganas una pista, que destapa la siguiente ficha de una palabra estrella. Las pistas no restan puntos.",
        "Con cada estrella subes de rango: Calentando, Aprendiz, Ojo de lince, Gran pluma, Genio y Perfección.",
        "El nivel, de 1 el lunes a 5 el sábado, estima lo difícil que es dar con las cinco. Si hay tema, tres o más son de ese tema.",
      ],
    },

    griddle: {
      rules: [
        "Forma una palabra eligiendo una letra de cada fila, de arriba abajo.",
        "Cada letra vale tantos puntos como palabras comunes del tablero empiezan igual hasta ella.",
        "Ganas una estrella con la palabra que más vale, el máximo, y otra con la que menos, el mínimo. El par son los intentos que suelen bastar si se razona, y tienes alguno más.",
        "Cada intento deja sus cifras en el tablero. Una cifra oscura corresponde a las letras elegidas más arriba. Una clara es de otra rama.",
        "Una letra con una cruz no puede llevarte al objetivo que buscas, según las cifras vistas y las letras elegidas más arriba. Tócala para saber por qué, o toca el otro objetivo para ir tras él. Puedes quitar estas marcas en Ajustes.",
        "Una palabra que existe pero no es de las que cuentan es una palabra extra. Igual que una rechazada, no gasta intento.",
      ],
    },
  },

  ending: {
    views: "Después de la partida",
    tabs: {
      result: "Resultado",
      review: "Análisis",
      answers: "Solución",
      friends: "Amigos",
      standings: "Ranking",
    },
    showAnswers: "Ver solución",
    revealing: {
      title: "¿Ver la solución?",
      text: "Aún quedan palabras por encontrar. Si las ves, ya no podrás buscarlas.",
      no: "Todavía no",
    },
    foundLater: "Encontradas tras el final",
    restFoundLater: "Encontraste el resto tras el final.",
    foundMark: "encontrada",
    foundLaterMark: "encontrada tras el final",
    nextGame: (title) => `Jugar a ${title}`,
    another: "Otra partida",
    again: "Repetir",

    cheatle: {
      ranks: ["Calentando", "Aprendiz", "Ojo de lince", "Gran pluma", "Genio"],
      perfect: "Perfección",
      themeWon: "¡Tema resuelto!",
      wholeTheme: (count) =>
        count > 1
          ? `Encontraste las ${spelled(count)} palabras del tema.`
          : "Encontraste la palabra del tema.",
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
      won: (names, used) => `Encontraste ${listed(names) || "las dos"} en ${tries(used)}.`,
      outOfTries: "Se acabaron los intentos.",
      stopped: (used) =>
        used === 0 ? "Lo dejaste sin usar ningún intento." : `Lo dejaste tras ${tries(used)}.`,
      foundOne: (goal) => `Encontraste el ${goals[goal]}.`,
      goalName: (goal) => `El ${goals[goal]}`,
      tries: "Intentos",
      outOf: (used, allowed) => `${used} de ${allowed}`,
      par: "Par",
      againstPar: (over) => (over === 0 ? "al par" : `${Math.abs(over)} ${over < 0 ? "bajo" : "sobre"} par`),
      parMeans: (par) => `Razonando suelen hacer falta ${par} intentos: es el par.`,
      bonusWords: "Palabras extra",
      keepLooking: "Seguir probando",
      yourTries: "Tus intentos, y lo que sumó cada uno",
      allWords: counted({ one: "La única palabra común", other: "Las # palabras comunes" }),
      treeKey:
        "Cuantas más palabras empiezan igual, más gruesa es su rama. Las tuyas van en color. Toca una palabra para buscarla en el diccionario.",
      byBranch: "Las palabras, por ramas",
      uncounted: counted({
        one: "# palabra extra, que no cuenta",
        other: "# palabras extra, que no cuentan",
      }),
      shareOutcomes: ["Ningún acierto", "Un acierto", "Doble acierto"],
      shareScore: (outcome, used, allowed) => `${outcome} en ${used} de ${allowed} intentos`,
      gaveUp: "Me rendí",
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
    copyToShare: "Compartir",
    copied: "Copiado. Pégalo en un mensaje.",
    copyByHand: "Copia esto para compartirlo",
    textToShare: "Texto para compartir",
    practice: "de práctica",
    ownBoard: "con tablero propio",
    sharedBoard: (board) => `Tablero: ${board}`,

    willSendLater: "El ranking no está disponible. Tu resultado está guardado y se enviará más tarde.",
    otherBoard:
      "El ranking es de un tablero distinto del que jugaste, así que tu resultado no aparece en él.",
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
    notCounted: (title, day) =>
      `Tu ${title} del ${day} se jugó en un tablero distinto del de este sitio, así que no entra en el ranking. Sigue en tu historial.`,
    starsBar: stars,
    wonBar: (used) => `Victoria en ${used}`,
    scoreBar: (least, most) => (least === most ? points(most) : `${least}–${most} puntos`),
    you: "tú",
    ownDaily:
      "El reto de este día cambió después de que empezaras. Tu partida cuenta para tu racha, pero no para el ranking.",
    openSitesDaily: "Jugar el tablero nuevo",
  },

  coach: {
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
        ending: ({ ending, words: count, top }, capitals) =>
          `Fíjate en las terminaciones. Aquí hay ${spelled(count)} palabras comunes que acaban en \u2011${capitals(ending)}, entre ellas ${topWords(top)}, y ninguna de las tuyas acababa así.`,
        tile: ({ tile, top }, capitals) =>
          `Busca una palabra con cada ficha que aún no hayas usado. La ${capitals(tile)} estaba en ${topWords(top)}, y en ninguna de las tuyas.`,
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
      wentOn: (word, count) => `${word} estaba a solo ${spelledTiles(count)}.`,
      beganEarlier: (word, count) => `${word} empezaba ${spelledTiles(count)} antes.`,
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
          : `Las palabras estrella pasan por ${spelledTiles(count)} que no usaste, aquí con un borde.`,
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
      toPar: (used, toPar) => `Ganaste en ${tries(used)}: ${toPar}.`,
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
    leads: {
      keep: (beginning, more) => `Prueba ${beginning} con otra letra detrás: hay ${words(more)} así.`,
      high: (letter, count) => `Solo ${wordsBegin(count)} por ${letter}: prueba otra inicial.`,
      low: (letter, count) => `No es ninguna de las ${count} con ${letter}: busca una inicial rara.`,
    },
    stuck: "Ayúdame",
    spareWord: (beginning, isWhole) =>
      `${isWhole ? `${beginning} es una palabra` : `Una palabra empieza por ${beginning}`}. No da estrella, pero sus cifras ayudan.`,

    nudge: "Pista",
    nudged: (goal, beginning, last) =>
      `Una palabra que da el ${goals[goal]} empieza por ${beginning}.${last ? " La última letra la pones tú." : ""}`,
  },

  challenges: {
    challenge: "Desafío",
    someone: "tu rival",
    from: (name, others) => (others > 0 ? `${name} y ${others} más` : `${name} te desafía`),
    scores: {
      cheatle: ({ score, time, relaxed }) =>
        `${score} en ${printSeconds(time / 1000)}${relaxed ? ", sin prisa" : ""}`,
      griddle: (result) => stars(result.stars) + (result.tries > 0 ? ` en ${tries(result.tries)}` : ""),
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
  },

  groups: {
    pitchTitle: "Una liga con tu familia o tus amigos",
    pitch:
      "Crea un grupo y envía su enlace. Cada cual juega los retos del día, y la tabla muestra quién ganó más estrellas.",
    whatIsShown:
      "No hay cuentas. El grupo ve tu apodo y tus resultados en los retos diarios, también los pasados.",
    groupName: "Nombre del grupo",
    exampleGroup: "Por ejemplo, La Familia",
    nickname: "Tu apodo",
    missing: { name: "Ponle un nombre al grupo.", nickname: "Elige un apodo." },
    start: "Crear un grupo",
    newGroup: "Nuevo grupo",
    yourGroups: "Tus grupos",
    haveInvitation: "Tengo una invitación",
    pasteInvitation: "Pega su enlace",
    openInvitation: "Abrir la invitación",
    notAnInvitation: "Eso no es el enlace de una invitación. Cópialo entero y vuelve a intentarlo.",

    invitedTo: "Te invitan a",
    joinPitch: (members) =>
      `Juega dos retos de palabras al día y mídete con ${members === 1 ? "quien ya está" : `las ${members} personas que ya están`} aquí.`,
    join: "Unirme",
    cannotJoin: "No se puede abrir esa invitación",
    deadInvitation:
      "Está incompleta, se cambió por otra o su grupo ya no existe. Si ya te uniste, el grupo está en Amigos. Si no, pide un enlace nuevo.",
    nicknameTaken:
      "Alguien del grupo ya tiene ese apodo, o uno muy parecido. Prueba a añadir una inicial. Si eres tú en otro dispositivo, mejor vincula este en Ajustes.",
    groupFull: (most) => `Este grupo está lleno: tiene ${most} miembros.`,
    tooManyGroups: (most) => `Ya estás en ${most} grupos, que es el máximo. Sal antes de alguno.`,
    notOwner: "Solo puede hacerlo quien administra el grupo.",
    gone: "Ese miembro o ese grupo ya no está.",
    tryOnceMore: "El grupo acaba de cambiar. Inténtalo otra vez.",
    tryAgain: "Reintentar",
    goOn: "Ir a Amigos",
    noLongerIn: (name) => `Ya no estás en ${name}.`,

    invite: "Invitar",
    inviteTitle: "Invita a tu gente",
    invitation: "Invitación",
    anyoneCanJoin: "Cualquiera que tenga este enlace puede unirse.",
    aloneSoFar: "Por ahora solo estás tú. Envía este enlace a los demás y podrán unirse con un apodo.",
    inviteMessage: (name) =>
      `Únete a ${name} en ${NAMES.site}: dos retos de palabras al día y nuestra propia liga.`,

    tables: "Resultados",
    recentDays: ["Hoy", "Ayer"],
    earlierDay: "Día anterior",
    laterDay: "Día siguiente",
    outOfReach: "La tabla del grupo no está disponible ahora.",
    mayBeStale: "El servidor no responde, así que esto puede no estar al día.",
    you: "tú",
    andMore: (count) => `y ${count} más`,
    briefs: {
      cheatle: ({ score, time, hints: used }) =>
        `${points(score)} · ${printSeconds(time / 1000)}${used > 0 ? ` · ${hints(used)}` : ""}`,
      griddle: (result) => tries(result.tries),
    },
    yetToPlay: "Aún sin jugar:",
    finishToSee: "Termínalo para ver qué palabras encontraron.",
    pressAName: "Toca un nombre para ver sus palabras y reaccionar.",
    onlyYou: (found, more) => `Solo tú encontraste ${listed(more > 0 ? [...found, `${more} más`] : found)}`,
    uncover: (length) => `Ver ${letters(length)}`,
    onlyYouFound: "Solo tú encontraste",
    onlyTheyFound: (name) => `Solo ${name} encontró`,
    alsoFound: "Estas las encontró alguien más",
    noWords: "Esta vez, ninguna palabra.",
    react: "Reaccionar",
    reactions: { applause: "Bravo", wow: "Guau", fire: "Imparable", laugh: "Ja, ja", hug: "Abrazo" },
    from: (reaction) => `${reaction}:`,
    relaxedLeftOut:
      "Tu partida es sin prisa. La tabla solo incluye partidas con límite de tiempo, y solo muestra las palabras a quienes están en ella.",
    unfinished: "Ya empezaste. Tus estrellas contarán cuando termines o te rindas.",
    onItsWay: "Tu resultado está guardado y se enviará cuando responda el servidor.",
    notSent: "Tu resultado aún no está en esta tabla.",
    firstCounts: "Jugaste este reto dos veces. Aquí cuenta el primer resultado que se envió.",
    sendIt: "Enviarlo",
    postingOff: "Tienes desactivado el envío de resultados, así que no sales en la tabla.",
    turnOn: "Activarlo",

    points: "Puntos",
    weeks: { this: "Esta semana", last: "La pasada" },
    member: "Miembro",
    total: "Total",
    leaders: (over, count) => (over ? (count > 1 ? "Ganaron:" : "Ganó:") : "En cabeza:"),
    noPoints: (over) => (over ? "Nadie ganó estrellas." : "Aún no hay estrellas."),
    pointsRule: (days) =>
      `Cada estrella es un punto. Al día hay 5 en ${NAMES.cheatle} y 2 en ${NAMES.griddle}. Cuentan tus ${days} mejores días, así que puedes saltarte uno o dos.`,
    anySize: `Vale cualquier tamaño de ${NAMES.griddle}.`,
    daysSize: `En ${NAMES.griddle} cuenta el tamaño del día: 4, 4, 5, 5, 6, 6 y 7, de lunes a domingo.`,
    whatCounts: "Una partida cuenta al terminarla, salvo si es sin prisa.",
    leadingThisWeek: "En cabeza esta semana:",
    seeTheWeek: "Ver los puntos de la semana",
    weekOutOfReach: "Ahora mismo no se pueden cargar los puntos.",
    wonLastWeek: "Victoria de la semana pasada:",
    aheadLastWeek: "En cabeza la semana pasada:",
    notFinal: "Será definitivo cuando el domingo haya terminado en todo el mundo.",
    formerMember: "alguien que ya no está",

    groupSettings: "Ajustes del grupo",
    save: "Guardar",
    saved: "Guardado",
    members: counted({ one: "# miembro", other: "# miembros" }),
    owner: "admin",
    remove: "Quitar",
    removeMember: (name) => `Quitar a ${name}`,
    removing: (name) => ({
      title: `¿Quitar a ${name}?`,
      text: "Ya no verá nada del grupo. La invitación se cambia, para que no pueda volver con el enlace anterior.",
      yes: "Quitar",
    }),
    replaceInvitation: "Cambiar la invitación",
    replacing: {
      title: "¿Cambiar la invitación?",
      text: "El enlace anterior dejará de funcionar. Quienes ya están se quedan.",
      yes: "Cambiar",
    },
    invitationReplaced: "El enlace anterior ya no funciona. El nuevo está en «Invitar».",
    leave: "Salir del grupo",
    leaving: {
      title: "¿Salir del grupo?",
      text: "Tus resultados desaparecerán de sus tablas. Podrás volver con una invitación.",
      yes: "Salir",
    },
    leavingOwner: (heir) => `El grupo sigue, y ${heir} pasa a administrarlo.`,
    leavingLast: "Solo quedas tú, así que el grupo se eliminará.",
    deleteGroup: "Eliminar el grupo",
    deleting: {
      title: "¿Eliminar el grupo?",
      text: "Desaparecerá para todos. Nadie pierde sus partidas.",
      yes: "Eliminar",
    },

    playedToday: "Jugaron hoy:",
    nobodyYet: "Tus amigos aún no han jugado",
    seeTables: "Los resultados de tus amigos",
    placeIn: (place, finishers, group) => `Puesto ${place} de ${finishers} en ${group}`,
    wholeTable: "Abrir el grupo",
  },

  sync: {
    titles: {
      showCode: "Usar en otro dispositivo",
      enterCode: "Vincular dispositivo",
      recovery: "Enlace de rescate",
    },
    working: "Un momento…",
    done: "Listo",
    next: "Siguiente",
    unreachable: "Ahora no se puede conectar con el servidor. Revisa tu conexión y vuelve a intentarlo.",
    tooOften: "Hubo demasiados intentos desde este dispositivo o su red. Vuelve a probar en unos minutos.",
    copyLink: "Copiar enlace",
    sendLink: "Enviar enlace",
    copied: "Copiado.",
    copyByHand: "El enlace está seleccionado. Cópialo de ahí.",
    qrCode: "Código QR",
    onlyThisComputer:
      "Esta dirección solo se abre en este equipo. Para usar un teléfono, inicia el servidor con --host 0.0.0.0 y ábrelo en la dirección de red del equipo.",

    devices: "Tus dispositivos",
    pitch: "Un mismo historial y una misma racha en todos tus dispositivos, sin crear una cuenta.",
    enterCode: "Escribir un código",
    syncing: "Sincronizando…",
    syncNow: "Sincronizar",
    lastSynced: (when) => `Sincronizado ${when}.`,
    justNow: "hace un momento",
    minutesAgo: counted({ one: "hace # minuto", other: "hace # minutos" }),
    hoursAgo: counted({ one: "hace # hora", other: "hace # horas" }),
    onDay: (date) => `el ${date}`,
    troubles: {
      unreachable: "El servidor no responde, así que las partidas nuevas esperan aquí hasta que vuelva.",
      "no-room":
        "El almacenamiento de este navegador está lleno o bloqueado, y no se pueden añadir partidas de otros dispositivos.",
    },
    notSynced: (names) =>
      `Esto no se pudo guardar en el servidor, y solo está en este dispositivo: ${names.join(", ")}.`,

    scan: "Escanea esto con el otro dispositivo.",
    orType: "O abre allí Ajustes, toca «Escribir un código» y pon:",
    codeNote: (minutes) =>
      `Sirve una sola vez, durante ${minutes} minutos. Úsalo solo en tus dispositivos. Tus partidas se guardan ahora también en el servidor de este sitio.`,
    codeUsed: "¡Vinculados! Los dos dispositivos ya comparten historial.",
    codeOld: "Ese código ya caducó.",
    newCode: "Mostrar otro código",
    haveCode: "Tengo un código de otro dispositivo",

    whereIsCode: "En el dispositivo que tiene tus partidas, abre Ajustes y toca «Usar en otro dispositivo».",
    codeOrLink: "Código o enlace de rescate",
    exampleCode: "Por ejemplo, 7K2M-9XQD",
    notACode: "Un código tiene ocho letras y números. También puedes pegar aquí un enlace de rescate.",
    brokenLink: "Ese enlace está incompleto o dañado. Pégalo entero o escribe el código.",
    becomeOne: "Este dispositivo y el que mostró el código pasarán a ser un mismo perfil.",
    bringsBack: "Así se recuperan las partidas, las rachas y los grupos del perfil de ese enlace.",
    gamesJoin: (count) =>
      count === 0
        ? "Las partidas de ese perfil aparecerán aquí."
        : `Lo que tienes aquí (${games(count)}, resultados y grupos) se sumará a ese historial.`,
    betterStays:
      "Si un reto se jugó en los dos, queda la partida con más estrellas. En el ranking y los grupos cuenta el primer resultado.",
    staysInStep:
      "Desde entonces, lo que juegues en un dispositivo aparecerá en los demás, a través del servidor de este sitio.",
    strangersCode:
      "Sigue solo si el código es de un dispositivo tuyo. Con un código ajeno, le entregas tu historial a otra persona.",
    strangersLink:
      "Sigue solo si el enlace es tuyo. Con un enlace ajeno, le entregas tu historial a otra persona.",
    link: "Vincular este dispositivo",
    recover: "Recuperar mis partidas",
    wrongCode:
      "Ese código es incorrecto, ya se usó o caducó. Revísalo o pide uno nuevo en el otro dispositivo.",
    deadLink: "Ese enlace ya no funciona: su clave cambió o no tiene nada guardado.",
    tooMuch: "Los dos dispositivos tienen demasiadas partidas o grupos para unirlos.",
    linked: (count) => `¡Vinculado! Este dispositivo tiene ahora ${games(count)}.`,
    alreadyLinked: "Este dispositivo ya estaba vinculado.",
    shutOut:
      "Este dispositivo se desvinculó. Sus partidas siguen aquí, y puedes volver a vincularlo en Ajustes.",
    playedBefore: "¿Ya jugabas en el navegador? La app instalada empieza vacía.",
    bringingBack: "Recuperando tus partidas…",
    bringGames: "Traer mis partidas",

    whyRecovery:
      "Un navegador puede perder sus datos y sus cookies, un teléfono se puede perder, y una app instalada en un iPhone empieza vacía.",
    howRecovery:
      "Con un enlace de rescate recuperas tus partidas. Para crearlo, todas se guardan en el servidor de este sitio, sin nombre ni cuenta.",
    makeLink: "Crear mi enlace",
    fileInstead: "Prefiero una copia en un archivo",
    keepLink:
      "Guarda este enlace en un lugar seguro, como tus notas. Ábrelo en cualquier navegador y recuperarás tus partidas, rachas y grupos.",
    linkMessage: `Mi enlace de rescate de ${NAMES.site}. No compartir.`,
    linkIsSecret: "No lo compartas: quien lo tenga puede jugar en tu nombre.",
    beforeInstalling: `¿Vas a instalar ${NAMES.site} en tu pantalla de inicio? Copia antes el enlace y pégalo cuando la app lo pida.`,

    stopOrShutOut: "Desvincular o bloquear",
    undoings: {
      unlink: {
        action: "Desvincular este dispositivo",
        question: "¿Desvincular este dispositivo?",
        warning:
          "Conserva sus partidas y sigue con un perfil nuevo. Tu historial y tus grupos se quedan en tus otros dispositivos y en tu enlace de rescate.",
        yes: "Desvincular",
        done: "Este dispositivo ya no está vinculado.",
      },
      changeSecret: {
        action: "Bloquear un dispositivo perdido",
        question: "¿Bloquear los demás dispositivos?",
        warning:
          "Se cambia la clave que comparten tus dispositivos, así que tu enlace de rescate también deja de funcionar. Este dispositivo lo conserva todo, y puedes volver a vincular los demás.",
        yes: "Cambiar la clave",
        done: "Tu clave cambió. Vuelve a vincular tus otros dispositivos y guarda un nuevo enlace de rescate.",
      },
      deleteFromServer: {
        action: "Eliminar del servidor",
        question: "¿Eliminar tus datos del servidor?",
        warning:
          "Se eliminan de allí tus partidas y los resultados enviados, sales de tus grupos y se desvinculan todos los dispositivos. Cada uno conserva sus partidas. Las que juegues desde ahora se enviarán, salvo que lo desactives.",
        yes: "Eliminar",
        done: "El servidor ya no guarda tus partidas, resultados ni grupos.",
      },
    },
    eraseUnlinks:
      "Se perderán todas las partidas, rachas, listas de palabras y ajustes de este navegador, y quedará desvinculado. Tus otros dispositivos y tu enlace de rescate seguirán funcionando, porque el servidor conserva su copia.",
    eraseStrands:
      "Se perderán todas las partidas, rachas, listas de palabras y ajustes de este navegador. El servidor conservará tus partidas, tus resultados y tu apodo en tus grupos, pero nadie podrá usarlos ni eliminarlos.",
    eraseLeavesNote:
      "Si un grupo es tuyo, pasa a otro miembro. Una copia recupera las partidas, pero no los grupos. Para conservar tu sitio, cancela y crea antes un enlace de rescate.",
    eraseOnServer: "Eliminar también mis partidas, resultados y grupos del servidor",
    eraseOnServerNote: "Los demás dispositivos se desvinculan y conservan sus partidas.",
    notYetSent: (names) =>
      `Aún sin enviar al servidor, y se perderá si borras ahora: ${names.join(", ") || "un resultado"}.`,
    eraseHereOnly: "Para borrar solo los datos de este navegador, desmarca la casilla.",
  },

  made: {
    byAPlayer: "Un reto casero",
    boardOf: (number, count) => `Tablero ${number} de ${count}`,
    find: counted({ one: "Encuentra la palabra oculta", other: "Encuentra las # palabras ocultas" }),
    hintsNote: "Las demás palabras dan pistas.",
    bank: "Banco de palabras",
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
  },

  maker: {
    lead: `Convierte nombres, vocabulario de clase o bromas privadas en un ${NAMES.cheatle}, y envíalo con un enlace.`,
    words: "Tus palabras",
    wordsNote: (most) =>
      `Escribe o pega hasta ${most}, una por línea o con comas. La definición va tras dos puntos, o en otra columna.`,
    exampleWords: "Carmen\nFiesta\nRegalo",
    title: "Título",
    exampleTitle: "Carmen cumple 80",
    message: "Mensaje final",
    exampleMessage: "Aparece al encontrarlas todas",
    tooMuchText: (most) => `Solo se usan los primeros ${most} caracteres.`,
    listTooLong: (most) => `Pasa de ${most} caracteres. Deja solo las palabras que necesitas.`,
    linkNotOpened: (cause) => `No se puede abrir ese reto: ${cause}.`,
    language: "Idioma de las palabras",
    clueFor: (word) => `Definición de ${word}`,
    clock: "Minutos por tablero",
    noClock: "Sin límite",
    bank: "Mostrar un banco de palabras",
    bankNote: "Se ven las palabras que hay que buscar, en pantalla y en papel.",
    second: "Leer la segunda parte de cada línea como",
    seconds: { clues: "Definición", words: "Más palabras" },
    heading: (typed) => `«${typed}» se lee como encabezado.`,
    makeItAWord: "Usarla como palabra",
    rows: "Palabras y definiciones",
    wordColumn: "Palabra",
    clueColumn: "Definición, si quieres",
    wordNumber: (number) => `Palabra ${number}`,
    takeOut: (word) => `Quitar ${word}`,
    articleShown: (typed, word) => `Los artículos se ven, pero no se buscan: de «${typed}» se busca ${word}.`,

    leftOut: counted({
      one: "# palabra queda fuera. Su fila dice por qué.",
      other: "# palabras quedan fuera. Sus filas dicen por qué.",
    }),
    problems: {
      "too-short": (typed) => `«${typed}» es muy corta. El mínimo son 3 letras.`,
      "too-long": (typed) => `«${typed}» es muy larga. El máximo son 16 letras.`,
      "lone-q": (typed) => `«${typed}» tiene una Q sin U detrás, y la ficha es QU.`,
      digit: (typed) => `«${typed}» tiene un número. Escríbelo con letras.`,
      "not-a-letter": (typed, character) => `«${typed}» tiene ${character}, que no está en ninguna ficha.`,
      repeat: (typed) => `«${typed}» ya está en la lista.`,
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
    noAddress: `Este ${NAMES.site} no tiene dirección pública, así que los enlaces solo se abren aquí. Aun así puedes jugar el reto o imprimirlo.`,
    play: "Probarlo",
    qrCode: "Código QR",
    tooLongForQr:
      "Este reto no cabe en un código QR. Acorta el mensaje o las definiciones, o envía el enlace.",
    print: "Imprimir",
    room: "Jugarlo en una sala",
    startOver: "Empezar de cero",
    yourLists: (count) => `Tus listas (${count})`,
    listsNote:
      "Cada lista se guarda en este navegador mientras escribes, con su título, y va en las copias de seguridad.",
    deleteList: (name) => `Borrar «${name}»`,
    deleteNote: "Los enlaces que has enviado siguen funcionando.",
    delete: "Borrar",
    keep: "Conservarla",

    untitled: "Un reto de palabras",
    sheetRules:
      "Encuentra cada palabra uniendo fichas que se toquen en horizontal, en vertical o en diagonal. No repitas ficha en una misma palabra.",
    sheetName: "Nombre",
    answers: (title) => `${title}: solución`,
  },

  rooms: {
    players: people,
    points,
    stars,
    minutes: (count) => `${count} min`,
    you: "tú",
    hasLeft: "salió",

    pitch: "Un tablero, todos a la vez. En clase, en una fiesta o entre dos.",
    joinTitle: "Entrar en una sala",
    joinRoom: (code) => `Entrar en la sala ${code}`,
    code: "Código de la sala",
    join: "Entrar",
    willBeNamed: "Esta sala te dará un nombre.",
    whatIsShown: "No hay cuentas. La sala ve tu apodo y tus palabras, y se elimina al cabo de un día.",
    notACode: (length) => `Un código tiene ${length} letras y números. Revísalo en la pantalla principal.`,
    noSuchRoom: "Ninguna sala abierta tiene ese código. Revísalo en la pantalla principal.",
    backTo: (code) => `Volver a la sala ${code}`,
    playIn: (code) => `Jugarlo en la sala ${code}`,
    newRoomInstead: "Mejor abrir una sala nueva",
    otherRoom: "Entrar en otra sala o crear una",
    noLongerIn: "Ya no estás en esta sala. La han cerrado o te han sacado de ella.",

    openTitle: "Crear una sala",
    game: "Juego",
    ownWords: "Tus palabras",
    length: "Duración de la ronda",
    madeLink: "Enlace a tu reto",
    otherMadeLink: "Enlace a otro reto, si quieres cambiarlo",
    madeNote: "Cada tablero es una ronda.",
    madeBoards: counted({
      one: "Tiene un tablero, para una ronda.",
      other: "Tiene # tableros, uno por ronda.",
    }),
    notAMadeLink: "Pega el enlace completo de un reto que hayas creado.",
    makeOne: "Crear un reto con tus palabras",
    open: "Abrir la sala",

    refusals: {
      "nickname-taken": "Alguien aquí ya tiene ese apodo, o uno muy parecido. Prueba a añadir una inicial.",
      rude: "Ese apodo podría sonar grosero, así que prueba con otro. Si es tu nombre de verdad, ¡perdona! Valen tus iniciales.",
      "room-full": "Esta sala está llena.",
      locked: "Esta sala está bloqueada. Pide a quien la dirige que la desbloquee.",
      removed: "Quien dirige la sala te sacó de ella.",
      "round-running": "Ya empezó una ronda.",
      "too-many-rounds": "Esta sala ya agotó sus rondas. Abre otra para seguir jugando.",
      "too-many-rooms":
        "Hay demasiadas salas abiertas, tuyas o de tu red. Cierra una o vuelve a probar mañana.",
      "too-many-guesses":
        "Llegaron demasiados códigos incorrectos desde este dispositivo o su red. Vuelve a probar en diez minutos.",
      "no-language": "En esta sala no se puede jugar en el idioma de ese reto.",
      "no-puzzle": "La lista de palabras de este sitio no da para ese reto. Elige otro juego u otro tamaño.",
    },

    scanOrGoTo: "Escanea el código o entra en",
    andEnter: "y escribe",
    joinLink: "Enlace a la sala",
    joinMessage: `Juega una ronda de ${NAMES.site} conmigo.`,
    unreachableTitle: "Los teléfonos aún no pueden entrar en esta sala",
    unreachable: "Esta dirección solo funciona en este equipo. Detén el servidor e inícialo así:",
    thenReload:
      "Luego recarga esta página. La sala seguirá aquí, con un código para los teléfonos de la misma red wifi.",
    sameNetwork: "Los teléfonos deben estar en la misma red que este equipo.",
    waitingForPlayers: "Esperando participantes…",
    isLocked: "La sala está bloqueada",
    playToo: "Jugar también",
    areYouPlaying: "¿Tú también juegas?",
    startWithoutMe: "No, empezar sin mí",
    start: "Empezar",
    nextRound: "Siguiente ronda",
    needsAPlayer: "Espera a que entre alguien o toca «Jugar también».",

    youAreIn: (nickname) => `¡Ya estás dentro, ${nickname}!`,
    waitingForLeader: "Quien dirige la sala empezará la ronda.",
    leaderAway: "Quien dirige la sala no está, así que cualquiera puede empezar la ronda.",
    leave: "Salir de la sala",
    leaveNow: "¿Salir de la sala?",
    mayComeBack: "Puedes volver a entrar con su código.",
    resultsStay: "Las rondas que jugaste seguirán en sus resultados.",

    settings: "Ajustes de la sala",
    fullScreen: "Pantalla completa",
    lock: "Bloquear la sala",
    lockNote: "No puede entrar nadie más. Quienes ya están sí pueden volver.",
    friendlyNames: "Repartir nombres simpáticos",
    friendlyNote: "Quien entre recibe un nombre como Panda Valiente, sin escribir ninguno.",
    rename: (nickname) => `Cambiar el nombre de ${nickname}`,
    undoRename: (nickname) => `Devolver a ${nickname} su nombre anterior`,
    renamed: (nickname) => `Quien dirige la sala cambió tu nombre a ${nickname}.`,
    changeGame: "Cambiar de juego",
    save: "Guardar",
    cancel: "Cancelar",
    remove: "Quitar",
    removePlayer: (nickname) => `Quitar a ${nickname}`,
    removeNow: "¿Quitar a esta persona?",
    removeWarning: (nickname) =>
      `${nickname} perderá sus palabras y sus puntos, y no podrá volver desde ese navegador salvo que lo permitas en los ajustes de la sala. Bloquéala para que tampoco entre desde otro.`,
    readmit: counted({
      one: "Readmitir a la persona que quitaste",
      other: "Readmitir a las # personas que quitaste",
    }),
    endRound: "Terminar la ronda",
    endNow: "¿Terminar ya la ronda?",
    endWarning: "Termina para todos, con los puntos tal como están.",
    download: "Descargar resultados",
    close: "Cerrar la sala",
    closeNow: "¿Cerrar la sala?",
    closeWarning: "Sus apodos y resultados se eliminan para todos. Descárgalos antes si los necesitas.",

    round: (number) => `Ronda ${number}`,
    comingNext: (round) => `Después: ${round}`,
    boardOf: (board, boards) => `Tablero ${board} de ${boards}`,
    getReady: "¡Prepárate!",
    aims: {
      cheatle: "Encuentra las cinco mejores palabras",
      griddle: "Encuentra la palabra que más vale y la que menos",
      made: "Encuentra las palabras ocultas",
    },
    scores: "Marcador",
    clues: "Pistas",
    bank: "Banco de palabras",
    andMore: (count) => `y ${count} más`,
    doneSoFar: (done, all) => `${done === 1 ? "Terminó" : "Terminaron"} ${done} de ${all}`,
    done: "Terminó",
    placeAmong: (place, all) => `Puesto ${place} de ${all}`,
    versus: "vs.",
    sent: "Guardado",
    sending: "Guardando…",
    offline: "Sin conexión. Reconectando…",
    notSent: "Sin internet. Aún sin guardar",
    tooLate: counted({
      one: "Una de tus palabras llegó al servidor tras el final, así que no contó.",
      other: "# de tus palabras llegaron al servidor tras el final, así que no contaron.",
    }),
    leftBehind: counted({
      one: "Una palabra tuya de una ronda anterior llegó tarde y no contó.",
      other: "# palabras tuyas de una ronda anterior llegaron tarde y no contaron.",
    }),
    finishWarning: "Tus puntos de esta ronda quedarán como están.",
    youAreDone: "¡Terminaste!",
    foundThemAll: "¡Las encontraste todas!",
    othersPlaying: "La ronda acaba cuando todos terminan o se agota el tiempo.",
    cannotLoad: "No se pudieron cargar las palabras. Revisa tu conexión.",
    needsUpdate: "Esta página está desactualizada para esta sala. Recárgala: no perderás tu lugar.",
    tryAgain: "Reintentar",

    roundOver: "¡Fin de la ronda!",
    topWord: (place, all) => `Palabra estrella ${place} de ${all}`,
    griddleGoals: { high: "La palabra que más vale", low: "La palabra que menos vale" },
    goalScoring: (goal, score) => `${goal}: ${score}`,
    starEarns: "Una estrella da 20 puntos",
    foundBy: counted({ one: "La encontró una persona", other: "La encontraron # personas" }),
    foundByAll: "¡Todos la encontraron!",
    foundByNobody: "¡Nadie la encontró!",
    onlyOne: "Solo una persona encontró…",
    skip: "Ir al marcador",
    replay: "Ver otra vez",
    wins: (nickname) => `¡${nickname} gana la ronda!`,
    leads: (nickname) => `¡${nickname} va en cabeza!`,
    tied: "¡Empate!",
    soonerWins: "A igualdad de puntos, va delante quien los logró antes.",
    scoring: {
      cheatle: "Tus cinco mejores palabras dan tu puntuación.",
      griddle: "20 puntos por estrella y, con las dos, 2 por cada intento que sobre.",
      made: "Solo puntúan las palabras escondidas.",
    },
    nobodyScored: "Esta vez nadie puntuó",
    podium: "Podio",
    thisRound: "Esta ronda",
    allRounds: "Acumulado",
    total: "Total",
    place: "Puesto",
    player: "Apodo",
    missedWords: "Palabras que faltaron",
    foundByOf: (count, all) => `Hallada por ${count} de ${all}`,
    words: "Palabras",
    backToScores: "Volver a los puntos",
    whoFound: "Quién halló qué",
    showGrid: "Ver quién halló qué",
    hideGrid: "Ocultar nombres",
    gridNote: "Muestra nombres. Mejor no proyectarlo.",
    found: "Encontrada",
    notFound: "No encontrada",
  },

  panels: {
    game: "Juego",
    size: `Tamaño de ${NAMES.griddle}`,
    allSizes: "Todos",

    newBoard: (title) => `Nuevo ${title}`,
    recent: "Tableros recientes",
    noRecent: "Aquí verás tus partidas de práctica y tus propios tableros.",

    month: "Mes",
    earlierMonth: "Mes anterior",
    laterMonth: "Mes siguiente",
    dayStatus: (date, number, status) => `${date}, reto ${number}: ${status}`,
    themedDays: "Temas de este mes",

    played: "Partidas",
    won: "Victorias",
    streak: "Racha",
    bestStreak: "Mejor racha",
    bestTime: "Mejor tiempo",
    bestWord: (value) => (value ? `Mejor palabra (${value})` : "Mejor palabra"),
    wordsFound: "Palabras",
    fewestTries: "Récord de intentos",
    parOrBetter: "Al par o mejor",
    averageToPar: (isOver) => `${isOver ? "Sobre" : "Bajo"} par, de media`,
    starsEarned: "Estrellas en partidas terminadas",
    none: "–",
    unfinished: (count) => `${games(count)} sin terminar.`,
    relaxedGames: (count) => `${games(count)} sin prisa.`,
    streakRule: "La racha crece cada día que encuentras una palabra en el reto de ese día.",
    milestones: "Metas de racha",
    milestone: (days, reached) => `${days}, meta ${reached ? "alcanzada" : "por alcanzar"}`,
    trend: "Tu evolución",
    trendOf: (count, average) =>
      `Tu media en ${count === 1 ? "la última partida" : `las últimas ${count} partidas`} es de ${average} estrellas.`,
    trendAgainst: (average) => `En las anteriores fue de ${average}.`,
    noTrend: "Termina unos cuantos retos diarios para verla.",
    daysPlayed: "Días jugados",
    results: "Tus resultados diarios",

    typeQu: "La Q es la ficha QU.",
    typeRows: {
      cheatle: "Escribe sus filas: de 3 a 5, con 3 a 5 letras cada una.",
      griddle: "Escribe sus filas: un cuadrado, de 3×3 a 7×7.",
    },
    exampleBoards: { cheatle: "Por ejemplo: casa rten oild mesa", griddle: "Por ejemplo: msd aoe rls" },
    readAs: (tiles) => `Se lee así: ${tiles}`,
    wordsOnBoard: (count) => `Tiene ${words(count)}.`,
    noWordsOnBoard: "En este tablero no hay ninguna palabra. Prueba a cambiar algunas letras.",
    shareBoard: "Compartir",
    boardInvitation: (title) => `Prueba mi tablero de ${title}:`,
    seeSolved: "Ver solución",
    playIt: "Jugar",

    puzzleLanguage: "Retos",
    pageLanguage: "Menús y mensajes",
    languagesApart: "Cada idioma tiene sus retos, rachas y estadísticas. Al cambiar no pierdes nada.",
    useLanguages: "Cambiar",
    modelMade: "Las traducciones son de un modelo de lenguaje, y ningún hablante nativo las ha revisado.",

    theme: "Tema",
    themes: { system: "Sistema", light: "Claro", dark: "Oscuro" },
    highContrast: "Alto contraste",
    sound: "Sonido",
    soundNote: "Unas notas suaves al encontrar una palabra.",
    relaxed: "Modo sin prisa",
    relaxedNote: `Las nuevas partidas de ${NAMES.cheatle} no tienen límite de tiempo.`,
    relaxedOnline: "No cuentan en el ranking ni en los grupos.",
    marks: "Marcar lo descartado",
    marksNote: `En ${NAMES.griddle}, según las cifras que revelan tus intentos.`,
    posting: "Enviar mis resultados al ranking",
    postingNote:
      "El servidor guarda tus partidas diarias y tus resultados con un identificador al azar, sin nombre ni cuenta. Una cookie los recupera si este navegador borra sus datos.",
    yourGames: "Tus partidas",
    keptHere: "Solo se guardan en este navegador.",
    restoringAdds: "Al restaurar se añaden las partidas de la copia. Si alguna se repite, queda la mejor.",
    backUp: "Guardar copia",
    restore: "Restaurar",
    restored: ({ added, updated, alreadyHere, leftOut, lists }) =>
      [
        restoredGames(added),
        updated > 0 && updatedGames(updated),
        alreadyHere > 0 && gamesHere(alreadyHere),
        lists > 0 && `listas de palabras añadidas: ${lists}`,
        leftOut > 0 && `sin espacio para ${leftOut} de práctica`,
      ]
        .filter(Boolean)
        .join("; ")
        .concat("."),
    notRestored: (file, cause) => `No se restauró ${file}: ${cause}. Todo sigue igual.`,
    unreadable: "no se pudo leer",
    eraseAll: "Borrar todo",
    eraseQuestion: "¿Borrarlo todo?",
    eraseWarning:
      "Se perderán todas las partidas, rachas, listas de palabras y ajustes de este navegador. Solo podrás recuperar las partidas con una copia.",
    erase: "Borrarlo todo",
    cancel: "Cancelar",
    erased: "Se borró todo.",

    whatItIs: `${NAMES.site} te trae dos juegos de palabras al día, sin cuenta y sin publicidad.`,
    contact: "Contacto:",
    privacy: {
      title: "Privacidad",
      onlyHere:
        "Tus partidas y ajustes se guardan solo en este navegador. Nada de lo que juegas se envía, salvo que lo compartas tú.",
      noCookie: "Estas páginas no usan cookies ni te rastrean.",
      fileServer: "Como en cualquier web, quien sirve estas páginas ve tu dirección IP y puede registrarla.",
      stored: (server, setting) =>
        `Tus partidas y ajustes se guardan en este navegador. Mientras «${setting}» esté activado, ${server} guarda también tus retos diarios, con sus jugadas y tiempos, bajo un identificador aleatorio, hasta que se eliminen. Si vinculas un dispositivo o creas un enlace de rescate, guarda todas tus partidas.`,
      shared:
        "En un grupo o una sala, el servidor guarda tu apodo y tus resultados, y los demás los ven. Una sala se elimina al cabo de un día, y un grupo, tras 180 días sin visitas. Quien gestiona el sitio puede leer lo guardado.",
      cookie:
        "Cuando tus partidas están en el servidor, una cookie las recupera si este navegador las pierde. Dura 400 días desde tu última visita. No hay rastreo.",
      addresses:
        "El servidor del juego retiene tu dirección IP en memoria un día como máximo, para limitar abusos, y nunca la guarda. El proveedor de alojamiento puede llevar un registro propio.",
      log: "El servidor del juego registra qué página se pidió y cuándo, pero no quién la pidió.",
      noLog: "El servidor del juego no lleva un registro de peticiones.",
      mayLog: "El servidor del juego puede registrar qué página se pidió y cuándo, pero no quién la pidió.",
      erasing: (settings, action) =>
        `Para eliminar lo que guarda el servidor, elige «${action}» en ${settings}.`,
      askHost: "O pídeselo a quien gestiona el sitio y dale este identificador, que no da acceso a nada:",
      nothingStored: "Ahora mismo el servidor no guarda nada de quien juega en este navegador.",
      idOutOfReach: "Tu identificador aparece aquí cuando hay conexión con el servidor.",
    },
    credits: "Créditos",
    about: [
      "Funciona con Wordgrid, que es software libre con licencia MIT.",
      "Vale cualquier palabra de una lista muy amplia, pero un reto diario solo pide palabras que casi todo el mundo conoce. Las palabras en inglés vienen de SCOWL, de Kevin Atkinson, y sus significados, de WordNet, de la Universidad de Princeton. Los avisos de abajo citan las fuentes de cada idioma.",
      "Las páginas usan Preact, Valibot, uqr y Workbox, con licencia MIT, y las tipografías Figtree y Fraunces, con licencia SIL Open Font License.",
    ],
    edition: (number, lexicon) => `Edición ${number}, lista de palabras ${lexicon}`,
    notices: "Avisos sobre palabras, tipografías y bibliotecas",
    newVersion: "Hay una versión nueva.",
    update: "Actualizar",
    levelChoice: `Nivel de ${NAMES.cheatle}`,
    anyLevel: "Libre",
  },

  documents: {
    friendsTitle: "Amigos",
    roomTitle: "Jugar en vivo",
    makeTitle: "Crear un reto",
    homeDescription: `${NAMES.cheatle} y ${NAMES.griddle}: dos nuevos retos de palabras cada día.`,
    cheatleDescription: "Encuentra las cinco mejores palabras de los dados en diez minutos.",
    griddleDescription:
      "Elige una letra de cada fila y forma la palabra con el comienzo más común, y la del más raro.",
    friendsDescription:
      "Únete al grupo y mira cómo le fue a cada cual en los dos retos de hoy. Sin crear una cuenta.",
    roomDescription: "Un mismo tablero para todos a la vez, en clase o en una fiesta. Sin crear una cuenta.",
    makeDescription: "Esconde tus propias palabras en un tablero de letras y envíaselo a alguien.",
    needsScript: `${NAMES.site} necesita JavaScript.`,
    notFoundTitle: "Página no encontrada",
    notFound: "Aquí no hay ninguna página",
    playToday: "Jugar los retos de hoy",
  },

  ownList: {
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
  },

  explain: explainWith({
    "not-a-date": ({ text }) => `${quoted(text)} no es una fecha: escribe una real, como AAAA-MM-DD`,
    "day-not-begun": ({ day }) => `el día ${day} aún no ha empezado en ningún lugar del mundo`,
    "day-too-early": ({ day, first }) => `el día ${day} es anterior al primer reto, que es del ${first}`,
    "not-a-size": ({ text, least, most }) =>
      `${quoted(text)} no es un tamaño de ${NAMES.griddle}: elige entre ${least} y ${most}`,
    "not-a-level": ({ text }) => `${quoted(text)} no es un nivel: elige entre 1 y 5`,
    "board-empty": () => "el tablero está vacío",
    "board-too-long": ({ most }) => `el tablero tiene más de ${most} caracteres`,
    "not-a-letter": ({ letter, row }) =>
      `${row ? `la fila ${row}` : "el tablero"} tiene ${quoted(letter)}, que no es una letra de este juego`,
    "row-count": ({ has, least, most }) =>
      `el tablero tiene ${has} filas, pero necesita entre ${least} y ${most}`,
    "row-width": ({ has, least, most }) =>
      `la fila 1 tiene ${tiles(has)}, pero necesita entre ${least} y ${most}`,
    "uneven-row": ({ row, has, needs }) =>
      `la fila ${row} tiene ${tiles(has)} en vez de ${needs}: ${gap(has, needs)}`,
    "not-square": ({ has, needs }) =>
      `la fila 1 tiene ${tiles(has)}, pero un tablero de ${needs} filas necesita ${needs} en cada una`,
    "tile-count": ({ has, side }) =>
      `el tablero tiene ${tiles(has)} y uno de ${side}×${side} necesita ${side * side}: ${gap(has, side * side)}`,
    "not-a-tile": ({ letters: pair }) =>
      `el tablero tiene ${quoted(pair.toUpperCase())}, pero la única ficha de dos letras es QU`,
    "not-its-size": ({ stated, has }) => `el tablero dice ser de ${stated}, pero es de ${has}`,
    "too-many-paths": () => "el tablero forma sus palabras de demasiadas maneras para explorarlas todas",
    "no-word-of-size": ({ size }) =>
      `la lista no tiene palabras conocidas de ${size} letras, así que no hay ${NAMES.griddle} de ese tamaño`,
    "no-puzzle": () => "la lista no tiene suficientes palabras para crear este reto",
    "link-damaged": () =>
      "el enlace está dañado o incompleto: pide a quien lo creó que te lo envíe entero otra vez",
    "link-newer": () => `se creó con un ${NAMES.site} más reciente, así que hay que actualizar esta versión`,
    "not-a-backup": () => `no es una copia de ${NAMES.site}`,
    "backup-too-large": ({ megabytes }) => `ocupa más de ${megabytes} MB`,
    "backup-damaged": () => "el archivo está dañado",
    "backup-newer": () =>
      `viene de un ${NAMES.site} más reciente, así que primero hay que actualizar esta versión`,
    "storage-full": () => "el almacenamiento de este navegador está lleno o bloqueado",
  }),
};
