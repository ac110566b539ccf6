import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
  siteName: "Wordgrid",
  home: "Inicio de Wordgrid",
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
  needsUpdate: "este reto es de una edición más reciente, así que hay que actualizar Wordgrid",
  boardGone: "este sitio ya no tiene el tablero con el que se creó este enlace",
  noSuchLanguage: (code) => `este sitio no tiene retos en el idioma ${code}`,
  offline: "no se pudo cargar el reto: revisa tu conexión y vuelve a intentarlo",
  noWords: "en este tablero no hay ninguna palabra",
  backToGame: "Volver a tu partida",
  playToday: "Jugar el reto de hoy",
  allGames: "Todos los juegos",

  newPuzzle: "Ya hay un reto nuevo.",
  openToday: "Abrir el de hoy",
  ownDaily:
    "El reto de este día cambió después de que empezaras. Tu partida cuenta para tu racha, pero no para el ranking.",
  openSitesDaily: "Jugar el tablero nuevo",
  notCounted: (title, day) =>
    `Tu ${title} del ${day} se jugó en un tablero distinto del de este sitio, así que no entra en el ranking. Sigue en tu historial.`,
  newVersion: "Hay una versión nueva.",
  update: "Actualizar",
  storageFailed: "El almacenamiento está lleno o bloqueado. Puedes jugar, pero tu avance no se guarda.",
  setAside: {
    damaged: "La partida guardada estaba dañada. La apartamos, y el juego empieza de cero.",
    newer:
      "Esta partida se guardó con un Wordgrid más reciente, así que la apartamos. Actualiza esta versión.",
  },
} satisfies Translation<"shell">;
