import type { Translation } from "../../../web/messages/catalogue.ts";
import { words } from "./grammar.ts";

export default {
  lead: "Mach aus Namen, Lernwörtern oder Insiderwitzen ein Cheatle und verschick es als Link.",
  words: "Deine Wörter",
  wordsNote: (most) =>
    `Bis zu ${most}, eins pro Zeile oder mit Kommas. Nach einem Doppelpunkt darf ein Hinweis stehen.`,
  exampleWords: "Helga\nGeburtstag\nKuchen",
  title: "Titel",
  exampleTitle: "Helga wird 80",
  message: "Nachricht zum Schluss",
  exampleMessage: "Erscheint, wenn alles gefunden ist",
  tooMuchText: (most) => `Nur die ersten ${most} Zeichen werden verwendet.`,
  clues: "Hinweise ergänzen",
  clueFor: (word) => `Hinweis zu ${word}`,
  clock: "Minuten pro Brett",
  noClock: "Ohne Limit",

  leftOut: "Nicht dabei:",
  problems: {
    "too-short": (typed) => `„${typed}“ ist zu kurz. Ein Wort braucht 3 Buchstaben.`,
    "too-long": (typed) => `„${typed}“ ist zu lang. Mehr als 16 Buchstaben gehen nicht.`,
    "lone-q": (typed) => `„${typed}“ hat ein Q ohne U, es gibt aber nur das Feld QU.`,
    digit: (typed) => `„${typed}“ enthält eine Ziffer. Schreib die Zahl aus.`,
    "not-a-letter": (typed, character) => `„${typed}“ enthält ${character}, dafür gibt es kein Feld.`,
    heading: (typed) =>
      `„${typed}“ sieht aus wie eine Überschrift. Ist es ein Wort, stell es zu den anderen.`,
    "same-tiles": (typed) => `„${typed}“ hat dieselben Felder wie ein früheres Wort.`,
    "too-many": (typed) => `„${typed}“ passt nicht mehr: Bei 30 Wörtern ist Schluss.`,
  },
  moreProblems: (count) => `Und ${count} ${count === 1 ? "weiteres" : "weitere"}.`,

  preview: "Dein Rätsel",
  empty: "Hier entsteht beim Tippen dein Brett.",
  searching: "Brett wird gesucht …",
  summary: (count, boards) =>
    `${words(count)} auf ${boards === 1 ? "einem Brett" : `${boards} Brettern, eins nach dem anderen`}`,
  boards: "Bretter",
  boardNumber: (number) => `Brett ${number}`,
  pressAWord: "Drück auf ein Wort, um seinen Weg zu sehen.",
  another: "Mischen",
  tryAgain: "Erneut versuchen",

  send: "Verschicken",
  link: "Link zu deinem Rätsel",
  linkNote:
    "Das ganze Rätsel steckt im Link, auf einem Server wird nichts gespeichert. Wenn du etwas änderst, schick den neuen Link.",
  invitation: (title) => `Ich habe ein Worträtsel für dich gemacht${title ? `: ${title}` : "."}`,
  noAddress:
    "Dieses Wordgrid hat keine öffentliche Adresse, ein Link funktioniert also nur hier. Spielen und drucken kannst du das Rätsel trotzdem.",
  play: "Testen",
  qrCode: "QR-Code",
  tooLongForQr:
    "Das Rätsel ist zu lang für einen QR-Code. Kürze die Nachricht oder die Hinweise, oder schick den Link.",
  print: "Drucken",
  room: "Zusammen spielen",
  startOver: "Neu anfangen",
  startOverNow: "Neu anfangen?",
  startOverNote:
    "Wörter, Hinweise, Titel und Nachricht werden gelöscht. Verschickte Links funktionieren weiter.",
  keep: "Behalten",

  untitled: "Ein Worträtsel",
  sheetRules:
    "Finde die Wörter: Verbinde benachbarte Felder waagerecht, senkrecht oder diagonal. Nutze jedes Feld nur einmal pro Wort.",
  sheetName: "Name",
  answers: (title) => `${title}: Lösung`,
} satisfies Translation<"make">;
