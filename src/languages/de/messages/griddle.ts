import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, goals, points, wordsBegin } from "./grammar.ts";

export default {
  goals,
  puzzle: "Rätsel",
  size: "Größe",
  commonWords: counted({ one: "# geläufiges Wort", other: "# geläufige Wörter" }),
  par: (tries) => `Par\u00a0${tries}`,
  triesLeft: counted({ one: "Noch # Versuch", other: "Noch # Versuche" }),
  giveUp: "Aufgeben",
  giveUpNow: "Aufgeben?",

  aimFor: (goal, score) => `Auf das ${goals[goal]} zielen: ${score}`,
  goalStates: { found: "gefunden", later: "nach Spielende gefunden" },
  aimTips: {
    high: "Fürs Maximum brauchst du einen Anfang, den viele Wörter teilen.",
    low: "Fürs Minimum brauchst du einen Anfang, den wenige Wörter teilen.",
  },
  alreadyHit: "Das hast du schon gefunden.",

  opening: "Bilde ein Wort von oben nach unten. Je mehr Wörter so anfangen, desto mehr Punkte.",
  placeholder: "Wählen oder tippen",
  counts: "Zahlen",
  beginWith: (count, beginning) => `${wordsBegin(count)} mit ${beginning}`,
  tries: "Versuche",
  tried: (word, score) => `${word} bringt ${points(score)}`,
  tryStates: { star: "ein Stern", later: "nach Spielende", bonus: "ein Bonuswort" },
  bonus: "Bonus",

  allRowsFull: "Jede Zeile hat ihren Buchstaben. Drück auf „Prüfen“.",
  notInRow: (row, letter) => `In Zeile ${row} gibt es kein ${letter}.`,
  tooShort: "Zu kurz: Wähle aus jeder Zeile einen Buchstaben.",
  refusals: {
    "too-short": (word) => `${word} ist zu kurz. Kostet keinen Versuch.`,
    "not-on-board": (word) => `${word} liegt nicht im Gitter. Kostet keinen Versuch.`,
    "not-a-word": (word) => `${word} steht nicht in der Wortliste. Kostet keinen Versuch.`,
    "already-found": (word) => `${word} hast du schon. Kostet keinen Versuch.`,
  },
  bonusWord: (word, count) =>
    `Bonus! ${word} ist ein Wort, aber keins der ${count} gezählten. Kostet keinen Versuch.`,
  hit: (word, goal) => `${word} trifft das ${goals[goal]}. Ein Stern!`,
  hitAgain: (word, goal) => `Auch ${word} trifft das ${goals[goal]}.`,
  hitLate: (word, goal) => `${word} trifft das ${goals[goal]}, nach Spielende gefunden.`,
  missed: (word, goal, gap) =>
    `${word} liegt ${gap} ${goal === "high" ? "unter" : "über"} dem ${goals[goal]}.`,
} satisfies Translation<"griddle">;
