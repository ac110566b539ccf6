import type { Translation } from "../../../web/messages/catalogue.ts";
import { capital, games, points, words } from "./grammar.ts";

export default {
  game: "Spiel",
  size: "Größe",
  allSizes: "Alle",

  newBoard: (title) => `Neues ${title}`,
  recent: "Zuletzt gespielt",
  noRecent: "Hier erscheinen deine Trainingsspiele und eigenen Bretter.",

  month: "Monat",
  earlierMonth: "Voriger Monat",
  laterMonth: "Nächster Monat",
  dayStatus: (date, number, status) => `${date}, Rätsel ${number}: ${status}`,

  played: "Gespielt",
  won: "Gewonnen",
  streak: "Serie",
  bestStreak: "Beste Serie",
  bestTime: "Bestzeit",
  bestWord: (value) => (value ? `Bestes Wort, ${points(value)}` : "Bestes Wort"),
  wordsFound: "Wörter",
  fewestTries: "Wenigste Versuche",
  starsEarned: "Sterne aus beendeten Spielen",
  none: "–",
  unfinished: (count) => `${games(count)} nicht beendet.`,
  relaxedGames: (count) => `${games(count)} entspannt gespielt.`,
  streakRule: "Deine Serie wächst mit jedem Tag, an dem du im Tagesrätsel ein Wort findest.",
  milestones: "Meilensteine deiner Serie",
  milestone: (days, reached) => `${days}, ${reached ? "erreicht" : "noch offen"}`,
  trend: "Dein Trend",
  trendOf: (count, average) =>
    count === 1
      ? `Dein letztes Spiel brachte ${average} Sterne.`
      : `Deine letzten ${count} Spiele brachten im Schnitt ${average} Sterne.`,
  trendAgainst: (average) => `Davor waren es ${average}.`,
  noTrend: "Nach ein paar Tagesrätseln siehst du ihn hier.",
  daysPlayed: "Gespielte Tage",
  results: "Deine Tagesergebnisse",

  typeRows: {
    cheatle: "Gib 3 bis 5 Zeilen ein, mit je 3 bis 5 Buchstaben. Q steht für das Feld QU.",
    griddle: "Gib die Zeilen ein: ein Quadrat von 3×3 bis 7×7.",
  },
  exampleBoards: { cheatle: "z. B. haus rten beim wand", griddle: "z. B. hmr aou trn" },
  readAs: (tiles) => `Gelesen als ${tiles}`,
  wordsOnBoard: (count) => `Es enthält ${words(count)}.`,
  noWordsOnBoard: "Auf diesem Brett gibt es keine Wörter. Tausch ein paar Buchstaben aus.",
  shareBoard: "Teilen",
  boardInvitation: (title) => `Probier mein ${title}:`,
  seeSolved: "Lösung zeigen",
  playIt: "Spielen",

  puzzleLanguage: "Rätsel",
  pageLanguage: "Menüs und Texte",
  languagesApart:
    "Jede Sprache hat eigene Rätsel, Serien und Statistiken. Beim Wechseln geht nichts verloren.",
  useLanguages: "Wechseln",
  modelMade: "Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft.",

  theme: "Design",
  themes: { system: "System", light: "Hell", dark: "Dunkel" },
  highContrast: "Hoher Kontrast",
  sound: "Ton",
  soundNote: "Leise Klänge, wenn du ein Wort findest.",
  relaxed: "Entspannt spielen",
  relaxedNote: "Neue Cheatle-Spiele haben kein Zeitlimit.",
  relaxedOnline: "Sie zählen weder für die Rangliste noch in Gruppen.",
  marks: "Ausgeschlossenes markieren",
  marksNote: "In Griddle, anhand der Zahlen aus deinen Versuchen.",
  posting: "Ergebnisse an die Rangliste senden",
  postingNote:
    "Nur die Züge beendeter Tagesrätsel, unter einer zufälligen Kennung. Auch deine Gruppen brauchen sie.",
  yourGames: "Deine Spiele",
  keptHere: "Sie sind nur in diesem Browser gespeichert.",
  restoringAdds:
    "Beim Wiederherstellen kommen die Spiele aus einer Sicherung hinzu. Gibt es eins doppelt, bleibt das bessere.",
  backUp: "Sichern",
  restore: "Wiederherstellen",
  restored: ({ added, updated, alreadyHere, leftOut }) =>
    [
      `${games(added)} eingelesen`,
      updated > 0 && `${updated} aktualisiert`,
      alreadyHere > 0 && `${alreadyHere} schon vorhanden`,
      leftOut > 0 && `kein Platz für ${leftOut} aus dem Training`,
    ]
      .filter(Boolean)
      .join(", ")
      .concat("."),
  notRestored: (file, cause) =>
    `${file} wurde nicht eingelesen: ${capital(cause)}. Alles bleibt, wie es war.`,
  unreadable: "die Datei ließ sich nicht öffnen",
  eraseAll: "Alles löschen",
  eraseQuestion: "Alles löschen?",
  eraseWarning:
    "Alle Spiele, Serien und Einstellungen in diesem Browser gehen verloren. Nur eine Sicherung bringt die Spiele zurück.",
  erase: "Alles löschen",
  cancel: "Abbrechen",
  erased: "Alles ist gelöscht.",

  about: [
    "Wordgrid bietet jeden Tag zwei Worträtsel, ohne Konto und ohne Werbung. Es ist freie Software unter der MIT-Lizenz.",
    "Jedes Wort aus einer großen Liste zählt, doch für ein Tagesrätsel brauchst du nur Wörter, die fast alle kennen. Die englischen Wörter stammen aus SCOWL von Kevin Atkinson, ihre Bedeutungen aus dem WordNet der Princeton University. Die Quellen jeder Sprache stehen unten in den Lizenzhinweisen.",
    "Die Seiten nutzen Preact, Valibot, uqr und Workbox, alle unter der MIT-Lizenz, und die Schriften Figtree und Fraunces unter der SIL Open Font License.",
  ],
  edition: (number, lexicon) => `Ausgabe ${number}, Wortliste ${lexicon}`,
  notices: "Lizenzhinweise zu Wörtern und Schriften",
} satisfies Translation<"panels">;
