import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, hints, letters, points, words } from "./grammar.ts";

export default {
  points,
  words,
  hints,

  practiceBoard: "Training",
  ownBoard: "Ein eigenes Brett",
  level: (level) => `Stufe ${level} von 5`,
  levelChoice: "Stufe in Cheatle",
  anyLevel: "Egal",
  theme: "Thema:",
  onTheme: (count) =>
    count === 5
      ? "Alle fünf Topwörter passen zu diesem Thema."
      : `${count} der fünf Topwörter passen zu diesem Thema.`,
  themeWord: "passt zum Thema",
  findBest: "Finde die fünf besten Wörter",
  findFew: "Finde die besten Wörter",
  tied: (count, value, needed) =>
    `${count} Topwörter bringen je ${points(value)}. ${needed === 1 ? "Eins davon genügt" : `${needed} davon genügen`}.`,
  paused: "Pause",
  play: "Spielen",
  resume: "Weiter",
  relaxedChoice: "Entspannt: ohne Zeitlimit",
  notInGroups: "Ein Spiel ohne Zeitlimit zählt nicht in deinen Gruppen",

  pause: "Pause",
  timeLeft: "Restzeit",
  timePlayed: "Spielzeit",
  relaxed: "entspannt",
  timeIsUp: "Die Zeit ist um!",
  minutesLeft: counted({ one: "Noch # Minute", other: "Noch # Minuten" }),

  topWords: "Topwörter",
  slot: (place, word, value) => `Topwort ${place}: ${word}, ${points(value)}`,
  blanks: (length, known) => letters(length) + (known && `, beginnt mit ${known}`),
  slotStates: {
    found: "gefunden",
    later: "nach Spielende gefunden",
    missed: "nicht gefunden",
    hintable: "Tipp einlösen",
  },
  die: (face, value, hinted) => `${face}, ${points(value)}${hinted ? ", per Tipp aufgedeckt" : ""}`,

  placeholder: "Wischen oder eingeben",
  rotate: "Brett drehen",
  undo: "Rückgängig",
  nextHint: "Gesammelte Buchstaben für den nächsten Tipp",
  justForFun: "Nur noch zum Spaß",
  score: "Punkte",
  outOf: (maximum) => `von ${maximum}`,
  foundLater: (count) => `${count} nach Spielende`,
  bestFive: "Deine fünf besten Wörter zählen",
  finish: "Beenden",
  finishNow: "Jetzt beenden?",

  makeAWord: "Bilde zuerst ein Wort",
  mustTouch: "Die Felder müssen sich berühren",
  refusals: {
    "too-short": (word) => `${word} ist zu kurz: mindestens 3 Buchstaben`,
    "not-on-board": (word) => `${word} liegt nicht auf dem Brett`,
    "not-a-word": (word) => `${word} steht nicht in der Wortliste`,
    "already-found": (word) => `${word} hast du schon`,
  },
  tileTwice: (word) => `${word}: jedes Feld nur einmal`,
  tooLate: (word) => `${word} kam zu spät`,
  scored: (word, value, hint) => `${word}, ${points(value)}${hint ? ". Tipp verdient!" : ""}`,
  forHints: (word, hint) => `${word}${hint ? ". Tipp verdient!" : " zählt für einen Tipp"}`,
  topWord: (scored) => `Topwort! ${scored}`,
  rareWord: (scored) => `Rarität! ${scored}`,
  lateTopWord: (word) => `${word} ist ein Topwort, nach Spielende gefunden`,
  begins: (beginning) => `Das Wort beginnt mit ${beginning}`,
  nothingToUncover: "Dieses Wort ist schon ganz aufgedeckt",
  noHintsNow: "Nach Spielende gibt es keine Tipps",
  earnAHint: (count) => `Finde Wörter: noch ${letters(count)} bis zum Tipp`,
} satisfies Translation<"cheatle">;
