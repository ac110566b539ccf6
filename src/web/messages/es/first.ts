/**
 * The Spanish messages say "tú", in words known in both Spain and Latin America, and give the player no gender.
 *
 * Glossary: puzzle, reto; game played, partida; board or grid, tablero; tile, ficha; top word, palabra estrella;
 * hint, pista; try, intento; highest and lowest, máximo and mínimo; counts, cifras; bonus word, palabra extra;
 * streak, racha; relaxed, sin prisa; standings, ranking; challenge, desafío; backup, copia; to link, vincular;
 * room, sala; round, ronda; host, quien dirige la sala; clue, definición.
 */

import type { Goal } from "../../../griddle/rules.ts";
import type { FirstText } from "../en/first.ts";
import { countedIn, formatsIn } from "../formats.ts";
import { NAMES } from "../names.ts";

export const counted = countedIn("es");
export const points = counted({ one: "# punto", other: "# puntos" });
export const letters = counted({ one: "# letra", other: "# letras" });
export const words = counted({ one: "# palabra", other: "# palabras" });
export const hints = counted({ one: "# pista", other: "# pistas" });
export const tries = counted({ one: "# intento", other: "# intentos" });
export const stars = counted({ one: "# estrella", other: "# estrellas" });
export const wordsBegin = counted({ one: "# palabra empieza", other: "# palabras empiezan" });
export const goals: Readonly<Record<Goal, string>> = { high: "máximo", low: "mínimo" };
export const listed = (items: readonly string[]): string => new Intl.ListFormat("es").format(items);
const days = counted({ one: "# día", other: "# días" });

export const text: FirstText = {
  ...formatsIn("es"),

  shell: {
    siteName: NAMES.site,
    home: `Inicio de ${NAMES.site}`,
    menu: "Menú",
    help: "Ayuda",
    howToPlay: "Cómo se juega",
    newHere: "¿Primera vez? Aprende a jugar",
    close: "Cerrar",
    notices: "Avisos",
    dismiss: "Cerrar aviso",
    loading: "Cargando…",
    notLoaded: "No se pudo cargar esta parte. Tu partida está guardada.",
    reload: "Recargar",
    practice: "Práctica",
    ownBoard: "Propio",
    madeBoard: "Personal",
    puzzleNumber: (number) => `#${number}`,

    board: "Tablero",
    tile: (name, row, column) => `${name}, fila ${row}, columna ${column}`,
    yourWord: "Tu palabra",
    yourWords: "Tus palabras",
    enter: "Enviar",
    clear: "Borrar",
    notALetter: (letter) => `${letter} no es una letra de este juego. Prueba otro teclado`,
    withheld: "Esa palabra no está en este juego",
    seeResult: "Ver resultado",
    keepGoing: "Seguir",
    resultIsFixed: "Tu resultado quedará como está. Después podrás seguir buscando palabras.",

    cannotOpen: "No se puede abrir ese reto",
    notAnEdition: (text) => `${text} no es una edición`,
    needsUpdate: `este reto es de una edición más reciente, así que hay que actualizar ${NAMES.site}`,
    boardGone: "este sitio ya no tiene el tablero con el que se creó este enlace",
    noSuchLanguage: (code) => `este sitio no tiene retos en el idioma ${code}`,
    offline: "no se pudo cargar el reto: revisa tu conexión y vuelve a intentarlo",
    noWords: "en este tablero no hay ninguna palabra",
    backToGame: "Volver a tu partida",
    playToday: "Jugar el reto de hoy",
    allGames: "Todos los juegos",

    newPuzzle: "Ya hay un reto nuevo.",
    openToday: "Abrir el de hoy",
    storageFailed: "El almacenamiento está lleno o bloqueado. Puedes jugar, pero tu avance no se guarda.",
    setAside: {
      damaged: "La partida guardada estaba dañada. La apartamos, y el juego empieza de cero.",
      newer: `Esta partida se guardó con un ${NAMES.site} más reciente, así que la apartamos. Actualiza esta versión.`,
    },
  },

  places: {
    names: {
      home: "Hoy",
      friends: "Amigos",
      room: "Jugar en vivo",
      make: "Crear un reto",
      practice: "Práctica",
      archive: "Archivo",
      statistics: "Estadísticas",
      ownBoard: "Escribir un tablero",
      settings: "Ajustes",
      about: "Acerca de",
      language: "Idioma",
      menu: "Menú",
    },
    places: "Secciones",
    puzzlesIn: (language) => `Retos en ${language}`,

    play: "Jugar",
    resume: "Continuar",
    seeResult: "Ver resultado",
    newToday: "Nuevo hoy",
    inProgress: "En curso",
    notPlayed: "sin jugar",
    marks: { late: "jugado tarde", begun: "sin palabras" },
    dayPlayed: (date, played) => `${date}: ${listed(played) || "sin jugar"}`,
    streak: (length) => `Racha: ${days(length)}`,
    newPuzzlesIn: (hours, minutes) => `Nuevos retos en ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,

    days,
    stars: (earned, outOf) => `${earned} de ${stars(outOf)}`,
    briefs: {
      cheatle: ({ score, maxScore, relaxed }) => `${score} de ${maxScore}${relaxed ? ", sin prisa" : ""}`,
      griddle: (result) => tries(result.tries),
    },
  },

  cheatle: {
    points,
    words,
    hints,

    practiceBoard: "Tablero de práctica",
    ownBoard: "Un tablero propio",
    level: (level) => `Nivel\u00a0${level}\u00a0de\u00a05`,
    theme: "Tema:",
    onTheme: (count) => `${count} de las 5 palabras ${count > 1 ? "son" : "es"} del tema`,
    bonus: "Algunas dan puntos extra",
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
    slot: (place, word) => `Palabra estrella ${place}: ${word}`,
    blanks: (length, known) => letters(length) + (known && `, empieza por ${known}`),
    slotStates: {
      found: "encontrada",
      later: "encontrada tras el final",
      missed: "sin encontrar",
      hintable: "usar una pista",
    },
    hinted: "con pista",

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
  },

  griddle: {
    goals,
    size: "Tamaño",
    daysSize: "Tamaño del día",
    otherSizes: "Otros tamaños",
    hidden: words,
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

    opening: (high, low) =>
      `Busca una palabra que valga ${high} y otra que valga ${low}. Empieza con cualquiera: una letra por fila.`,
    parIs: (par) => `El par son ${par} intentos.`,
    scoring: "Para MES se suman las palabras del tablero que empiezan por M, ME y MES.",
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
    lesson: {
      title: "Ensayo",
      skip: "Saltar",
      first: (count, word) =>
        `Este tablero esconde ${count} palabras. Toca una letra de cada fila para formar ${word}, y luego Enviar.`,
      scored: ([a, ab, abc], [x, y, z]) =>
        `${wordsBegin(x)} por ${a}, ${y} por ${ab} y ${z} por ${abc}. Así que vale ${x + y + z}.`,
      high: (score, letter) =>
        `Ahora busca el máximo, ${score}. Casi todas empiezan por ${letter}: prueba otra con ${letter}.`,
      low: (score) => `Ahora busca el mínimo, ${score}: la palabra que empieza como ninguna otra.`,
      done: "¡Dos estrellas! Las cifras altas llevan siempre al máximo, y las bajas al mínimo.",
    },
  },
};
