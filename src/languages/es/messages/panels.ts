import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, games, words } from "./grammar.ts";

const restoredGames = counted({ one: "# partida restaurada", other: "# partidas restauradas" });
const updatedGames = counted({ one: "# actualizada", other: "# actualizadas" });
const gamesHere = counted({ one: "# ya estaba aquí", other: "# ya estaban aquí" });

export default {
  game: "Juego",
  size: "Tamaño",
  allSizes: "Todos",

  newBoard: (title) => `Nuevo ${title}`,
  recent: "Tableros recientes",
  noRecent: "Aquí verás tus partidas de práctica y tus propios tableros.",

  month: "Mes",
  earlierMonth: "Mes anterior",
  laterMonth: "Mes siguiente",
  dayStatus: (date, number, status) => `${date}, reto ${number}: ${status}`,

  played: "Partidas",
  won: "Victorias",
  streak: "Racha",
  bestStreak: "Mejor racha",
  bestTime: "Mejor tiempo",
  bestWord: (value) => (value ? `Mejor palabra (${value})` : "Mejor palabra"),
  wordsFound: "Palabras",
  fewestTries: "Récord de intentos",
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

  typeRows: {
    cheatle: "Escribe sus filas: de 3 a 5, con 3 a 5 letras cada una. La Q es la ficha QU.",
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
  relaxedNote: "Las nuevas partidas de Cheatle no tienen límite de tiempo.",
  relaxedOnline: "No cuentan en el ranking ni en los grupos.",
  marks: "Marcar lo descartado",
  marksNote: "En Griddle, según las cifras que revelan tus intentos.",
  posting: "Enviar mis resultados al ranking",
  postingNote:
    "Solo las jugadas de los retos diarios terminados, con un identificador al azar. Tus grupos también las necesitan.",
  yourGames: "Tus partidas",
  keptHere: "Solo se guardan en este navegador.",
  restoringAdds: "Al restaurar se añaden las partidas de la copia. Si alguna se repite, queda la mejor.",
  backUp: "Guardar copia",
  restore: "Restaurar",
  restored: ({ added, updated, alreadyHere, leftOut }) =>
    [
      restoredGames(added),
      updated > 0 && updatedGames(updated),
      alreadyHere > 0 && gamesHere(alreadyHere),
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
    "Se perderán todas las partidas, rachas y ajustes de este navegador. Solo podrás recuperar las partidas con una copia.",
  erase: "Borrarlo todo",
  cancel: "Cancelar",
  erased: "Se borró todo.",

  about: [
    "Wordgrid te trae dos juegos de palabras al día, sin cuenta y sin publicidad. Es software libre, con licencia MIT.",
    "Vale cualquier palabra de una lista muy amplia, pero un reto diario solo pide palabras que casi todo el mundo conoce. Las palabras en inglés vienen de SCOWL, de Kevin Atkinson, y sus significados, de WordNet, de la Universidad de Princeton. Los avisos de abajo citan las fuentes de cada idioma.",
    "Las páginas usan Preact, Valibot, uqr y Workbox, con licencia MIT, y las tipografías Figtree y Fraunces, con licencia SIL Open Font License.",
  ],
  edition: (number, lexicon) => `Edición ${number}, lista de palabras ${lexicon}`,
  notices: "Avisos sobre palabras y tipografías",
} satisfies Translation<"panels">;
