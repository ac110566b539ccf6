/** Griddle in play. Words are given in capitals. */
import type { Goal } from "../../griddle/rules.ts";
import { counted, part } from "./locale.ts";

const goals: Readonly<Record<Goal, string>> = { high: "highest", low: "lowest" };
const wordsBegin = counted({ one: "# word begins", other: "# words begin" });

export const griddleText = part("griddle", {
  goals,
  puzzle: "Puzzle",
  size: "Size",
  commonWords: counted({ one: "# common word", other: "# common words" }),
  par: (tries: number): string => `par\u00a0${tries}`,
  triesLeft: counted({ one: "# try left", other: "# tries left" }),
  giveUp: "Give up",
  giveUpNow: "Give up?",

  aimFor: (goal: Goal, score: number): string => `Aim for ${score} ${goals[goal]}`,
  goalStates: { found: "found", later: "found after the end" },
  aimTips: {
    high: "For the highest score, find a beginning that many words share.",
    low: "For the lowest score, find a beginning that few words share.",
  },
  alreadyHit: "You have found that one already.",

  opening: "Spell a word from top to bottom. The more words share its beginning, the higher it scores.",
  placeholder: "Pick or type a word",
  counts: "Counts",
  beginWith: (count: number, beginning: string): string => `${wordsBegin(count)} with ${beginning}`,
  tries: "Tries",
  tried: (word: string, score: number): string => `${word} scores ${score}`,
  tryStates: { star: "a star", later: "after the end", bonus: "a bonus word" },
  bonus: "bonus",

  allRowsFull: "Every row has its letter. Press Enter to try the word.",
  notInRow: (row: number, letter: string): string => `Row ${row} has no ${letter}.`,
  tooShort: "Too short: pick one letter from every row.",
  refusals: {
    "too-short": (word: string): string => `${word} is too short. No try used.`,
    "not-on-board": (word: string): string => `${word} is not on the grid. No try used.`,
    "not-a-word": (word: string): string => `${word} is not in the word list. No try used.`,
    "already-found": (word: string): string => `${word} is already found. No try used.`,
  },
  bonusWord: (word: string, count: number): string =>
    `Bonus! ${word} is a word, but not one of the ${count} counted. No try used.`,
  hit: (word: string, goal: Goal): string => `${word} has the ${goals[goal]} score. A star!`,
  hitAgain: (word: string, goal: Goal): string => `${word} ties for the ${goals[goal]} score.`,
  hitLate: (word: string, goal: Goal): string => `${word} has the ${goals[goal]} score, found after the end.`,
  missed: (word: string, goal: Goal, gap: number): string =>
    `${word} is ${gap} ${goal === "high" ? "below" : "above"} the ${goals[goal]}.`,
});
