import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, dative, goals, hints, letters, points } from "./grammar.ts";

const soFar = counted({ one: "Bisher hat # Person gespielt", other: "Bisher haben # Leute gespielt" });

export default {
  views: "Nach dem Spiel",
  tabs: {
    result: "Ergebnis",
    review: "Analyse",
    answers: "Lösung",
    friends: "Freunde",
    standings: "Rangliste",
  },
  showAnswers: "Lösung zeigen",
  foundLater: "Nach Spielende gefunden",
  foundMark: "gefunden",
  foundLaterMark: "nach Spielende gefunden",
  nextGame: (title) => `${title} spielen`,
  another: "Noch eins",
  again: "Noch mal",

  cheatle: {
    ranks: ["Aufgewärmt", "Spürnase", "Adlerauge", "Wortprofi", "Superhirn"],
    perfect: "Perfekt",
    won: (maximum) => `${maximum} von ${dative.points(maximum)}. Mehr geht nicht.`,
    summary: (stars, outOf, score, maximum) =>
      `${stars} von ${outOf} ${outOf === 1 ? "Topwort" : "Topwörtern"} und ${score} von ${dative.points(maximum)}.`,
    tiedLeft: "Die übrigen Topwörter bringen nicht mehr als deine.",
    timeRanOut: "Die Zeit ist um.",
    time: "Zeit",
    relaxedTime: "Zeit, entspannt",
    hints: "Tipps",
    words: "Wörter",
    keepLooking: "Weitersuchen",
    bestFive: "Deine fünf besten zählen",
    allWords: "Alle deine Wörter",
    hiddenWord: (length, value) => `${letters(length)}, ${points(value)}`,
    commonWords: counted({ one: "# weiteres geläufiges Wort", other: "# weitere geläufige Wörter" }),
    otherWords: counted({ one: "# selteneres Wort", other: "# seltenere Wörter" }),
    shareScore: (rank, score, maximum) => `${rank}, ${score} von ${maximum}`,
    sharePace: (time, used, relaxed) => `${time} · ${hints(used)}${relaxed ? " · entspannt" : ""}`,
  },

  griddle: {
    headlines: ["Diesmal nicht", "Ein Ziel getroffen", "Doppeltreffer"],
    won: (used) => `Du hast Maximum und Minimum in ${dative.tries(used)} gefunden.`,
    outOfTries: "Keine Versuche mehr.",
    stopped: (used) => `Du hast nach ${dative.tries(used)} aufgehört.`,
    foundOne: (goal) => `Du hast das ${goals[goal]} gefunden.`,
    goalName: (goal) => goals[goal],
    tries: "Versuche",
    outOf: (used, allowed) => `${used} von ${allowed}`,
    bonusWords: "Bonuswörter",
    keepLooking: "Weitersuchen",
    yourTries: "Deine Versuche und ihre Punkte",
    allWords: counted({ one: "Das einzige geläufige Wort", other: "Alle # geläufigen Wörter" }),
    treeKey:
      "Je dicker ein Zweig, desto mehr Wörter fangen so an. Deine sind ausgefüllt. Drück auf ein Wort, um es nachzuschlagen.",
    byBranch: "Die Wörter, nach Zweigen",
    uncounted: counted({ one: "# Bonuswort, nicht mitgezählt", other: "# Bonuswörter, nicht mitgezählt" }),
    shareOutcomes: ["Beide Ziele verfehlt", "Ein Ziel getroffen", "Beide Ziele getroffen"],
    shareScore: (outcome, used, allowed) => `${outcome}, mit ${used} von ${dative.tries(allowed)}`,
    shareHit: (goal) => `${goals[goal]}!`,
  },

  lookUp: "Im Wiktionary nachschlagen",
  partsOfSpeech: {
    noun: "Substantiv",
    verb: "Verb",
    adjective: "Adjektiv",
    adverb: "Adverb",
    pronoun: "Pronomen",
    determiner: "Artikelwort",
    preposition: "Präposition",
    conjunction: "Konjunktion",
    interjection: "Interjektion",
  },

  share: "Teilen",
  copyToShare: "Kopieren",
  copied: "Kopiert. Jetzt einfügen und verschicken.",
  copyByHand: "Zum Teilen kopieren",
  textToShare: "Text zum Teilen",
  practice: "Training",
  ownBoard: "eigenes Brett",
  sharedBoard: (board) => `Brett: ${board}`,

  willSendLater:
    "Die Rangliste ist nicht erreichbar. Dein Ergebnis ist gespeichert und wird später gesendet.",
  otherBoard: "Die Rangliste gilt für ein anderes Brett als deines, deshalb fehlt dein Ergebnis darin.",
  noStandings: "Die Rangliste ist gerade nicht erreichbar.",
  playersSoFar: (count) => (count === 0 ? "Noch ist niemand fertig." : `${soFar(count)}.`),
  relaxedLeftOut: "Entspannte Spiele zählen nicht mit.",
  notYetAmong: "Dein Ergebnis ist gespeichert und wird später gesendet.",
  postingOff: "Das Senden deiner Ergebnisse ist ausgeschaltet.",
  first: "Vor dir war noch niemand fertig. Schau später zum Vergleichen vorbei.",
  inGoodCompany: (count) => `${soFar(count)}, dich eingerechnet.`,
  aheadOfAll: (count) => `${soFar(count)}, und du liegst vorn!`,
  aheadOfSome: (count, beaten) =>
    `${soFar(count)}, und du liegst vor ${beaten === 1 ? "einer Person" : `${beaten} von ihnen`}.`,
  aheadOfShare: (count, percent) => `${soFar(count)}. Du warst besser als ${percent}\u00a0% der anderen.`,
  everyone: "So lief es bei allen",
  foundBy: (count) => `Wie viele von ${count} es fanden`,
  startATable: "Gruppe für Familie oder Freunde gründen",

  offers: {
    streak: (days, title) =>
      `Sichere deine ${days}-Tage-Serie in ${title}: Browser leeren manchmal ihren Speicher.`,
    install: () => "Soll Wordgrid auf den Startbildschirm? Die App startet ohne deine Spiele.",
    games: (count) => `Deine ${count} Spiele liegen nur in diesem Browser, und der kann sie löschen.`,
  },
  notNow: "Später",
  backUp: "Sichern",
  recoveryLink: "Rettungslink",
} satisfies Translation<"ending">;
