/** After a game: its result, its answers, sharing and the standings. */
import type { Goal } from "../../griddle/rules.ts";
import { counted, part } from "./locale.ts";

const players = counted({ one: "# player", other: "# players" });
const tries = counted({ one: "# try", other: "# tries" });
const hints = counted({ one: "# hint", other: "# hints" });
const goals: Readonly<Record<Goal, string>> = { high: "highest", low: "lowest" };

export const endingText = part("ending", {
  views: "After the game",
  tabs: {
    result: "Result",
    review: "Review",
    answers: "Answers",
    friends: "Friends",
    standings: "Standings",
  },
  showAnswers: "Show answers",
  foundLater: "Found after the end",
  foundMark: "found",
  foundLaterMark: "found after the end",
  nextGame: (title: string): string => `Play ${title}`,
  another: "Play another",
  again: "Play again",

  cheatle: {
    /** By the number of top words found. */
    ranks: ["Warming up", "Speller", "Sharp eye", "Wordsmith", "Mastermind"],
    perfect: "Perfect",
    won: (maximum: number): string => `${maximum} of ${maximum} points. Nobody could score more.`,
    summary: (stars: number, outOf: number, score: number, maximum: number): string =>
      `${stars} of ${outOf} top words, and ${score} of ${maximum} points.`,
    tiedLeft: "The other top words only tie with yours.",
    timeRanOut: "Time ran out.",
    time: "Time",
    relaxedTime: "Time, relaxed",
    hints: "Hints",
    words: "Words",
    keepLooking: "Keep looking",
    bestFive: "Your best five make your score",
    allWords: "All your words",
    hiddenWord: (length: number, value: number): string => `${length} letters, ${value} points`,
    commonWords: counted({ one: "# more common word", other: "# more common words" }),
    otherWords: counted({ one: "# less common word", other: "# less common words" }),
    shareScore: (rank: string, score: number, maximum: number): string => `${rank}, ${score} of ${maximum}`,
    sharePace: (time: string, used: number, relaxed: boolean): string =>
      `${time} · ${hints(used)}${relaxed ? " · relaxed" : ""}`,
  },

  griddle: {
    /** By the number of stars. */
    headlines: ["Not this time", "One end found", "Both ends found"],
    won: (used: number): string => `You found the highest and the lowest score in ${tries(used)}.`,
    outOfTries: "Out of tries.",
    stopped: (used: number): string => `You stopped after ${tries(used)}.`,
    foundOne: (goal: Goal): string => `You found the ${goals[goal]} score.`,
    goalName: (goal: Goal): string => `The ${goals[goal]}`,
    tries: "Tries",
    outOf: (used: number, allowed: number): string => `${used} of ${allowed}`,
    bonusWords: "Bonus words",
    keepLooking: "Keep trying",
    yourTries: "Your tries, and how each added up",
    allWords: counted({ one: "The # common word", other: "All # common words" }),
    treeKey:
      "A branch is as thick as the number of words that begin so. Yours are filled in. Press a word for its meaning.",
    byBranch: "The words, by branch",
    uncounted: counted({ one: "# bonus word, in no count", other: "# bonus words, in no count" }),
    /** By the number of stars. */
    shareOutcomes: ["Missed both targets", "Hit one target", "Hit both targets"],
    shareScore: (outcome: string, used: number, allowed: number): string =>
      `${outcome} in ${used} of ${allowed} tries`,
    shareHit: (goal: Goal): string => `${goals[goal]}!`,
  },

  lookUp: "Look it up on Wiktionary",
  partsOfSpeech: {
    noun: "noun",
    verb: "verb",
    adjective: "adjective",
    adverb: "adverb",
    pronoun: "pronoun",
    determiner: "determiner",
    preposition: "preposition",
    conjunction: "conjunction",
    interjection: "interjection",
  },

  share: "Share",
  copyToShare: "Copy to share",
  copied: "Copied. Paste it to a friend.",
  copyByHand: "Copy this to share it",
  textToShare: "Text to share",
  practice: "practice",
  ownBoard: "own board",
  sharedBoard: (board: string): string => `Board: ${board}`,

  willSendLater: "The standings are out of reach. Your result is kept, and will be sent later.",
  otherBoard:
    "The standings are for another board than the one that you played, so your result is not among them.",
  noStandings: "The standings are out of reach just now.",
  playersSoFar: (count: number): string =>
    count === 0 ? "Nobody has finished yet." : `${players(count)} so far.`,
  relaxedLeftOut: "A relaxed game is not among them.",
  notYetAmong: "Your result is kept, and will be sent later.",
  postingOff: "Sending your results is turned off.",
  first: "You are the first player to finish. Come back later to compare.",
  inGoodCompany: (count: number): string => `You are one of ${players(count)} so far.`,
  aheadOfAll: (count: number): string => `${players(count)} so far, and you are in the lead!`,
  aheadOfSome: (count: number, beaten: number): string =>
    `${players(count)} so far, and you are ahead of ${beaten}.`,
  aheadOfShare: (count: number, percent: number): string =>
    `${players(count)} so far. You did better than ${percent}% of the others.`,
  everyone: "How everyone did",
  foundBy: (count: number): string => `Found by, out of ${count}`,
  startATable: "Start a table for your family or friends",

  offers: {
    streak: (days: number, title: string): string =>
      `Keep your ${days}-day streak in ${title} safe: browsers can clear their storage.`,
    install: (): string => "Adding this to your home screen? The app starts without your games.",
    games: (count: number): string => `Your ${count} games live only in this browser, which may clear them.`,
  },
  notNow: "Not now",
  backUp: "Back up",
  recoveryLink: "Recovery link",
});
