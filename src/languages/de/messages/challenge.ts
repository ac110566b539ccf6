import type { Translation } from "../../../web/messages/catalogue.ts";
import { printSeconds } from "../../../web/messages/locale.ts";
import { dative, letters, stars, words } from "./grammar.ts";

export default {
  challenge: "Duell",
  // Neuter, so that it serves as subject and as object. No message puts a name in the dative.
  someone: "dein Gegenüber",
  from: (name, others) =>
    others > 0 ? `${name} und ${others} weitere${others === 1 ? " Person" : ""}` : `Duell gegen ${name}`,
  scores: {
    cheatle: ({ score, time, relaxed }) =>
      `${score} in ${printSeconds(time / 1000)}${relaxed ? ", entspannt" : ""}`,
    griddle: (result) => `${stars(result.stars)} in ${dative.tries(result.tries)}`,
  },
  beat: (score) => `Zu schlagen: ${score}`,
  invitation: (name, score) => `Schlag ${name}: ${score}`,
  unreadable: "Das Duell in diesem Link ließ sich nicht lesen. Spielen kannst du trotzdem.",

  verdicts: {
    won: (name) => `Du schlägst ${name}!`,
    lost: (name) => `Diesmal gewinnt ${name}`,
    tied: (name) => `Unentschieden gegen ${name}`,
  },
  placeAmong: (place, players, shared) =>
    `${shared ? "Du teilst dir" : "Du bist auf"} Platz ${place} von ${players}${place === 1 ? "!" : ""}`,
  measures: { score: "Punkte", hints: "Tipps", time: "Zeit", stars: "Sterne", tries: "Versuche" },
  tieBreaks: {
    hints: "Bei gleichen Punkten gewinnt, wer weniger Tipps braucht.",
    time: "Bei gleichen Punkten und Tipps gewinnt, wer schneller ist.",
    tries: "Bei gleich vielen Sternen gewinnt, wer weniger Versuche braucht.",
  },
  you: "Du",
  relaxed: "Entspannt",
  ranking: "Alle, die Besten zuerst",
  listed: { cheatle: "Beste Wörter", griddle: "Alle Versuche" },
  hiddenWord: letters,
  goalMark: "bringt einen Stern",
  stillHidden: "Wörter, die du nicht gefunden hast, bleiben verdeckt, bis du die Lösung ansiehst.",
  inCommon: (count) => `Ihr habt ${count === 0 ? "kein Wort" : words(count)} gemeinsam.`,
  noWords: "Von sehr alten Spielen bleibt nur das Ergebnis, ohne die Wörter.",

  reply: "Antwort senden",
  copyReply: "Antwort kopieren",
  replies: {
    won: (name) => `Ich hab dich geschlagen${name && `, ${name}`}!`,
    lost: (name) => `Die Runde geht an dich${name && `, ${name}`}!`,
    tied: (name) => `Unentschieden${name && `, ${name}`}!`,
  },

  addName: "Namen angeben",
  changeName: "Namen ändern",
  signTitle: "Zum Duell fordern",
  yourName: "Dein Name, wenn du magst",
  nameNote: "Deine Freunde sehen ihn neben deinem Ergebnis.",
  nameFaults: {
    empty: () => "Ein Name braucht einen Buchstaben, eine Ziffer oder ein Symbol.",
    "too-long": (longest) => `Ein Name darf höchstens ${longest} Zeichen haben.`,
    "hidden-character": () => "Der Name enthält ein unsichtbares Zeichen. Gib ihn bitte neu ein.",
  },
  dare: (name) => `Schlägst du ${name || "mich"} bei diesem Worträtsel?`,
  shareDay: "Deinen Tag teilen",
  copied: "Kopiert",
  dayLines: {
    cheatle: ({ score, maxScore, time, relaxed }) =>
      `${score} von ${maxScore} in ${printSeconds(time / 1000)}${relaxed ? ", entspannt" : ""}`,
    griddle: (result) => `in ${dative.tries(result.tries)}`,
  },

  code: (code) => `Duell-Code: ${code}`,
  pasteLabel: "Füg ein, was du bekommen hast",
  pasteNote: "Das andere Spiel erscheint dann hier neben deinem.",
  pasteFailed: "Darin steckt kein neues Duell für dieses Rätsel.",
} satisfies Translation<"challenge">;
