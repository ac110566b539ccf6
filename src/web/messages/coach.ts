/** The coach: reviews, and Griddle's marks and nudges. Words are given in capitals. */
import type { Tip } from "../../cheatle/tip.ts";
import type { Goal } from "../../griddle/rules.ts";
import { counted, part } from "./locale.ts";

const goals: Readonly<Record<Goal, string>> = { high: "highest", low: "lowest" };
const either = (some: readonly Goal[]): string => some.map((goal) => `the ${goals[goal]}`).join(" or ");
const both = (some: readonly Goal[]): string => some.map((goal) => goals[goal]).join(" and the ");
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const spelled = (count: number): string => NUMBERS[count] ?? `${count}`;
const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
const tiles = (count: number): string => `${spelled(count)} ${count === 1 ? "tile" : "tiles"}`;
const topWords = (count: number): string => `${spelled(count)} top ${count === 1 ? "word" : "words"}`;
const others = counted({ one: "# other player", other: "# other players" });
const words = counted({ one: "# word", other: "# words" });
const wordsBegin = counted({ one: "# word begins", other: "# words begin" });

type TipTexts = { readonly [Kind in Tip["kind"]]: (tip: Extract<Tip, { kind: Kind }>) => string };

const tips: TipTexts = {
  ending: ({ ending, words: count, top }) =>
    `Look for endings. ${capital(spelled(count))} common words here end in \u2011${ending.toUpperCase()}` +
    `, including ${topWords(top)}, and none of yours did.`,
  tile: ({ tile, top }) =>
    `Build a word around each tile that you have not used yet. None of yours had the ${tile.toUpperCase()}, and ${topWords(top)} did.`,
  growth: ({ top }) =>
    `When you find a word, see if it grows at either end. ${capital(topWords(top))} had one of yours inside.`,
  hints: ({ hints }) =>
    `You ended with ${spelled(hints)} hints unspent. Each uncovers a tile of a top word, and costs no points.`,
  length: ({ longest, shortestTop }) =>
    `When you find a word, see if it grows at either end. Yours had up to ${longest} letters, and every top word has ${shortestTop} or more.`,
};

export const coachText = part("coach", {
  logShed: "This game's moves were cleared to make room for newer games. Its result is safe.",
  foundBy: (count: number, among: number): string =>
    among === 1
      ? `The one other player ${count ? "found" : "did not find"} it`
      : `Found by ${count || "none"} of ${others(among)}`,
  othersChart: (among: number, sampled: boolean): string =>
    `How many others found each, out of ${sampled ? "a sample of " : ""}${among}`,

  cheatle: {
    noWords:
      "No words this time, so there is nothing to go over. Short ones are a good way in: they earn hints.",
    perfect: "Nothing got away.",
    tip: "For next time",
    tips,

    nearMisses: "Near misses",
    youHad: (word: string): string => `You had ${word}.`,
    /** What stands for a word that the player has not asked to see. */
    unnamed: (more: number, top: boolean): string =>
      `${more > 0 || top ? "A" : "Another"} ${top ? "top " : ""}word${more > 0 ? ` worth ${more} more` : ""}`,
    wentOn: (word: string, count: number): string => `${word} was ${tiles(count)} on.`,
    beganEarlier: (word: string, count: number): string => `${word} began ${tiles(count)} earlier.`,
    heldIt: (word: string): string => `${word} was built around it.`,
    layInside: (word: string): string => `${word} was inside it.`,
    sharedPath: (word: string, count: number): string => `${word} shared ${spelled(count)} of its tiles.`,
    topWord: "Top word",
    foundLater: "You found it after the end",
    pathOf: (word: string): string => `The path of ${word}`,
    namedLater: "They stay unnamed until you show the answers.",

    timeline: "How your score grew",
    chart: (score: number, reached: string, tops: readonly string[], hints: readonly string[]): string =>
      `Your score reached ${score} at ${reached}.` +
      (tops.length > 0 ? ` Top words came at ${tops.join(", ")}.` : "") +
      (hints.length > 0 ? ` Hints were used at ${hints.join(", ")}.` : ""),
    maximum: (score: number): string => `Maximum ${score}`,
    hint: "Hint",
    drySpell: "Dry spell",
    drySpellWas: (from: string, to: string): string => `Your longest dry spell ran from ${from} to ${to}.`,
    slowStart: (at: string): string => `Your longest wait was for the first word, at ${at}.`,
    dryToTheEnd: (from: string): string => `Your longest dry spell ran from ${from} to the end.`,
    brokenByTop: "A top word ended it.",

    maps: "Where you looked",
    yourTiles: "Your words",
    topTiles: "The top words",
    map: (name: string, most: readonly string[], never: readonly string[]): string =>
      `${name}. Used most: ${most.join(", ") || "none"}. Not used: ${never.join(", ") || "none"}.`,
    mapKey: "A fuller tile was used more.",
    blindSpots: (count: number): string =>
      count === 0
        ? "You reached every tile that the top words need."
        : `The top words need ${tiles(count)} that you did not reach, ringed here.`,
  },

  griddle: {
    noTries:
      "No tries this time, so there is nothing to go over. Any word makes a good opener: its counts show where to look next.",
    quickWin: "Both stars, before the counts had much to say. Instinct, luck, or some of each.",
    /** By the number of stars that the counts pointed to. */
    wins: [
      "Both stars came before the counts pointed to them. Good instincts.",
      "One star by following the counts, and one by instinct.",
      "You followed the counts to both stars.",
    ],
    flawless: "Reasoned all the way: you followed the counts to both stars, and no try was wasted.",
    noneWasted: "No try was wasted: each had a chance of a star.",
    shortGame: "A short game. The counts say more with each try.",
    someLive: (live: number, all: number): string =>
      `${capital(spelled(live))} of your ${spelled(all)} tries had a chance of a star.`,
    wasted: (count: number): string =>
      `By the counts, ${spelled(count)} of your tries could not have won a star.`,
    neverTried: {
      high: "After your opener, no try could have been the highest. It lies under a first letter that many words share.",
      low: "After your opener, no try could have been the lowest. Next time, spend one on a first letter that looks rare.",
    },
    nudgeOffer: "To find the rest, press Keep trying under Result. It can nudge you a letter at a time.",
    marksAreOn: "In play, a cross on a letter warns of that.",
    marksAreOff: "Settings can mark such letters as you play.",

    verdicts: { shot: "Fair shot", probe: "Useful probe", "ruled-out": "Ruled out" },
    wellReasoned: "Well reasoned",
    luckyFind: "Lucky find",
    opener: "An opener, with no counts to go on.",
    newGround: "New ground.",
    couldHaveBeen: (aims: readonly Goal[]): string => `It could have been ${either(aims)}.`,
    followed: (hits: readonly Goal[], beginning: string): string =>
      `The ${both(hits)}, found by following the counts under ${beginning}.`,
    narrowed: (hits: readonly Goal[], left: number): string =>
      `The ${both(hits)}, once the counts had cut the field to ${words(left)}.`,
    unforeseen: (hits: readonly Goal[]): string => `The ${both(hits)}, before the counts pointed there.`,
    wasRuledOut: (least: number, most: number, open: readonly Goal[]): string =>
      `Earlier counts put it at ${least === most ? least : `${least} to ${most}`}, so it could not be ${either(open)}.`,
    showed: (count: number, beginning: string): string =>
      `It showed that ${count === 1 ? "no other word begins" : wordsBegin(count)} with ${beginning}.`,
    running: (goal: Goal): string => `Could still be ${goals[goal]}`,
    words,
    yourWords: "All your words",
  },

  marks: {
    ruledOut: (goal: Goal): string => `ruled out for the ${goals[goal]}`,
    introduction: "Pick a crossed letter to see why it is out.",
    noneLeft: (beginning: string, parent: string): string =>
      `Every word${parent && ` under ${parent}`} is accounted for, so none begins with ${beginning}.`,
    scores: (word: string, score: number, goal: Goal, wanted: number): string =>
      `${word} scores ${score}, and the ${goals[goal]} is ${wanted}.`,
    onlyWord: (beginning: string, word: string, score: number, wanted: number): string =>
      `Only ${word} begins with ${beginning}, and it scores ${score}, not ${wanted}.`,
    tooFew: (beginning: string, count: number, exact: boolean, most: number, high: number): string =>
      `${exact ? "Only" : "At most"} ${wordsBegin(count)} with ${beginning}, so ${count === 1 ? "it cannot" : "none can"} beat ${most}, short of ${high}.`,
    tooMany: (beginning: string, count: number, least: number, low: number): string =>
      `${wordsBegin(count)} with ${beginning}, so each scores at least ${least}, and the lowest is ${low}.`,
    tooCostly: (beginning: string, least: number, low: number): string =>
      `By the counts so far, ${beginning} leads to at least ${least}, and the lowest is ${low}.`,
  },

  nudge: "Nudge",
  nudged: (goal: Goal, beginning: string, last: boolean): string =>
    `A word with the ${goals[goal]} score begins with ${beginning}.${last ? " The last letter is yours." : ""}`,
});
