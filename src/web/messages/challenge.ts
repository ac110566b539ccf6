/** Challenges between friends: before the game, after it, and in what is sent. */
import type { CheatleResult } from "../../cheatle/rules.ts";
import type { GriddleResult } from "../../griddle/rules.ts";
import type { NameFault } from "../../protocol/names.ts";
import { counted, part, printSeconds } from "./locale.ts";

const stars = counted({ one: "# star", other: "# stars" });
const tries = counted({ one: "# try", other: "# tries" });
const words = counted({ one: "# word", other: "# words" });
const ORDINALS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
export const ordinal = (place: number): string =>
  place + (ORDINALS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");

export const challengeText = part("challenge", {
  challenge: "Challenge",
  /** Stands for a name that was not given. */
  someone: "your friend",
  from: (name: string, others: number): string =>
    others > 0 ? `${name} and ${others} more` : `${name}'s challenge`,
  scores: {
    cheatle: ({ score, time, relaxed }: CheatleResult): string =>
      `${score} in ${printSeconds(time / 1000)}${relaxed ? ", relaxed" : ""}`,
    griddle: (result: GriddleResult): string => `${stars(result.stars)} in ${tries(result.tries)}`,
  },
  beat: (score: string): string => `Beat ${score}`,
  invitation: (name: string, score: string): string => `Beat ${name}'s ${score}`,
  unreadable: "The challenge in this link could not be read, but you can still play.",

  verdicts: {
    won: (name: string): string => `You beat ${name}!`,
    lost: (name: string): string => `${name} wins this one`,
    tied: (name: string): string => `A tie with ${name}`,
  },
  placeAmong: (place: number, players: number, shared: boolean): string =>
    `You are ${shared ? "joint " : ""}${ordinal(place)} of ${players}${place === 1 ? "!" : ""}`,
  measures: { score: "Score", hints: "Hints", time: "Time", stars: "Stars", tries: "Tries" },
  tieBreaks: {
    hints: "The scores are level, so fewer hints wins.",
    time: "Scores and hints are level, so the quicker game wins.",
    tries: "The stars are level, so fewer tries wins.",
  },
  you: "You",
  relaxed: "Relaxed",
  ranking: "Everyone, best first",
  listed: { cheatle: "Best words", griddle: "Each try" },
  hiddenWord: counted({ one: "# letter", other: "# letters" }),
  goalMark: "earns a star",
  stillHidden: "Words that you have not found stay hidden until you show the answers.",
  inCommon: (count: number): string =>
    count === 0 ? "You have no word in common." : `You have ${words(count)} in common.`,
  noWords: "A game that is very old keeps its result, but not its words.",

  reply: "Send your reply",
  copyReply: "Copy your reply",
  replies: {
    won: (name: string): string => (name ? `I beat you, ${name}!` : "I beat you!"),
    lost: (name: string): string => (name ? `You win this one, ${name}!` : "You win this one!"),
    tied: (name: string): string => (name ? `It's a tie, ${name}!` : "It's a tie!"),
  },

  addName: "Add your name",
  changeName: "Change your name",
  signTitle: "Challenge a friend",
  yourName: "Your name, if you like",
  nameNote: "Friends see it beside the score to beat.",
  nameFaults: {
    empty: () => "A name needs a letter, a number or a symbol.",
    "too-long": (longest) => `A name can have ${longest} characters at most.`,
    "hidden-character": () => "That name has a hidden character. Try typing it afresh.",
  } as Readonly<Record<NameFault, (longest: number) => string>>,
  dare: (name: string): string => `Can you beat ${name || "me"} at this word game?`,
  shareDay: "Share your day",
  copied: "Copied",
  dayLines: {
    cheatle: ({ score, maxScore, time, relaxed }: CheatleResult): string =>
      `${score} of ${maxScore} in ${printSeconds(time / 1000)}${relaxed ? ", relaxed" : ""}`,
    griddle: (result: GriddleResult): string => `in ${tries(result.tries)}`,
  },

  code: (code: string): string => `Challenge code: ${code}`,
  pasteLabel: "Paste what a friend sent you",
  pasteNote: "Their game then appears here, beside yours.",
  pasteFailed: "That has no new challenge from a friend for this puzzle.",
});
