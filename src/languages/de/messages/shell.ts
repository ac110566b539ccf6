import type { Translation } from "../../../web/messages/catalogue.ts";

export default {
  siteName: "Wordgrid",
  home: "Wordgrid-Startseite",
  menu: "Menü",
  help: "Hilfe",
  howToPlay: "So geht’s",
  newHere: "Neu hier? So geht’s",
  close: "Schließen",
  notices: "Hinweise",
  dismiss: "Ausblenden",
  loading: "Lädt …",
  notLoaded: "Dieser Teil ließ sich nicht laden. Dein Spiel ist gespeichert.",
  reload: "Neu laden",
  practice: "Training",
  ownBoard: "Eigenes Brett",
  madeBoard: "Unikat",
  puzzleNumber: (number) => `#${number}`,

  board: "Brett",
  tile: (name, row, column) => `${name}, Zeile ${row}, Spalte ${column}`,
  yourWord: "Dein Wort",
  yourWords: "Deine Wörter",
  enter: "Prüfen",
  clear: "Löschen",
  notALetter: (letter) => `${letter} gibt es in diesem Spiel nicht. Wechsle die Tastatur`,
  withheld: "Dieses Wort gibt es im Spiel nicht",
  seeResult: "Zum Ergebnis",
  keepGoing: "Weiterspielen",
  resultIsFixed: "Dein Ergebnis steht dann fest. Weitersuchen kannst du danach trotzdem.",

  cannotOpen: "Dieses Rätsel lässt sich nicht öffnen",
  notAnEdition: (text) => `${text} ist keine gültige Ausgabe`,
  needsUpdate: "dieses Rätsel stammt aus einer neueren Ausgabe, Wordgrid braucht hier also ein Update",
  boardGone: "diese Seite hat das Brett nicht mehr, für das dieser Link erstellt wurde",
  noSuchLanguage: (code) => `hier gibt es keine Rätsel in der Sprache ${code}`,
  offline: "das Rätsel ließ sich nicht laden. Prüf deine Verbindung und versuch es noch einmal",
  noWords: "auf diesem Brett gibt es keine Wörter",
  backToGame: "Zurück zum Spiel",
  playToday: "Zum Tagesrätsel",
  allGames: "Alle Spiele",

  newPuzzle: "Ein neues Rätsel ist da.",
  openToday: "Öffnen",
  ownDaily:
    "Das Rätsel dieses Tages hat sich inzwischen geändert. Dein Spiel zählt für die Serie, nicht für die Rangliste.",
  openSitesDaily: "Neues Brett spielen",
  notCounted: (title, day) =>
    `Dein ${title} vom ${day} wurde auf einem anderen Brett gespielt, als diese Seite hat, und steht deshalb nicht in der Rangliste. Es bleibt in deinem Verlauf.`,
  newVersion: "Eine neue Version ist da.",
  update: "Laden",
  storageFailed:
    "Der Speicher ist voll oder gesperrt. Du kannst spielen, aber nichts Neues wird gespeichert.",
  setAside: {
    damaged: "Der Spielstand war beschädigt. Er wurde beiseitegelegt, und das Spiel beginnt von vorn.",
    newer:
      "Der Spielstand stammt aus einem neueren Wordgrid und wurde beiseitegelegt. Bitte aktualisiere diese Version.",
  },
} satisfies Translation<"shell">;
