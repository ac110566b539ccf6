import { inputError, quote } from "../core/input-error.ts";
import { sum } from "../core/numbers.ts";
import type { ScoredWord, WordSource } from "../lexicon/lexicon.ts";

export interface CheatleWord extends ScoredWord {
  readonly familiar: boolean;
}

export interface CheatlePuzzle extends WordSource {
  readonly game: "cheatle";
  /** Rows joined by `/`, with `q` for the QU tile. */
  readonly board: string;
  /** This is present in a language whose `q` is no QU tile. */
  readonly plainQ?: true;
  /** The top words come first, and then every other word on the board by score and spelling. */
  readonly words: readonly CheatleWord[];
  /** The top words score at least as much as the fifth best, and come best first. A maker's words keep their order. */
  readonly top: readonly string[];
  readonly maxScore: number;
  /** The level, from 1 to 5, estimates how hard the top words are to find. A dealt board has one from edition 2. */
  readonly level?: number;
  readonly theme?: Theme;
  /** This is present on a day that the site's host chose words for. */
  readonly occasion?: Occasion;
  /** A dealt board lists here any promises that its lexicon could not keep. */
  readonly unkept?: readonly string[];
  /** This is present if a player chose the top words. They alone score then, and finding them all wins. */
  readonly made?: Made;
}

export interface Theme {
  readonly title: string;
  /** These top words are on the theme. */
  readonly words: readonly string[];
}

export interface Occasion {
  /** These are the top words, with the host's first. They need not be in the lexicon. */
  readonly goals: readonly string[];
  /** Each of the host's words is spelled here as they wrote it, in lower case. */
  readonly spellings?: readonly string[];
  readonly message?: string;
  /** This is present if a goal scores more than its tiles, to stay above the board's other words. */
  readonly hasBonus?: true;
}

export const LEVELS: readonly number[] = [1, 2, 3, 4, 5];

export function parseLevel(text: string): number {
  const level = LEVELS.find((candidate) => String(candidate) === text);
  if (level) return level;
  throw inputError({ code: "not-a-level", text }, `${quote(text)} is not a level: use 1 to ${LEVELS.length}`);
}

/** A maker gave these details with their words. */
export interface Made {
  readonly title: string;
  readonly message: string;
  /** The index tells which of the maker's boards this is, from 0. */
  readonly index: number;
  readonly boards: number;
  /** Each top word has a clue, which may be empty. */
  readonly clues: readonly string[];
  /** Each top word is spelled here as its maker wrote it, in lower case, such as `mary-zoë`. */
  readonly spellings: readonly string[];
  /** A word may have an article, such as `un` or `l’`, which is shown and not traced. */
  readonly articles?: readonly string[];
  /** The puzzle is played alone, so the letters' points mean nothing. */
  readonly alone?: true;
  /** The words are shown as a bank to choose from. */
  readonly bank?: true;
  /** The limit is in milliseconds. Without one, the game is relaxed. */
  readonly timeLimit?: number;
}

/** Gives undefined for a word that is not a maker's or a host's. */
export function makersSpelling({ top, made, occasion }: CheatlePuzzle, word: string): string | undefined {
  return (made ?? occasion)?.spellings?.[(occasion?.goals ?? top).indexOf(word)];
}

export function showsPoints({ made }: CheatlePuzzle): boolean {
  return !made?.alone;
}

/** A dealt board has this many rows and columns. */
export const SIDE = 4;

/** This many of a player's words count towards their score. */
export const SCORING_WORDS = 5;

/** Gives the goals that a board's words set. `words` are sorted as a puzzle's are. */
export function withGoals(words: readonly CheatleWord[]): Pick<CheatlePuzzle, "words" | "top" | "maxScore"> {
  const bestScores = words.slice(0, SCORING_WORDS).map(({ score }) => score);
  const lowestTopScore = bestScores.at(-1) ?? 0;
  const top = words.filter(({ score }) => score >= lowestTopScore).map(({ word }) => word);
  return { words, top, maxScore: sum(bestScores) };
}

export interface Tie {
  readonly score: number;
  /** `count` top words have the score, and a win needs `needed` of them. */
  readonly count: number;
  readonly needed: number;
}

/** Gives the tie that gives a board more than five top words, if it has one. */
export function tieOf({ words, top, made }: CheatlePuzzle): Tie | undefined {
  const score = words[SCORING_WORDS - 1]?.score;
  if (made || !score || top.length <= SCORING_WORDS) return undefined;
  const above = words.findIndex((word) => word.score === score);
  return { score, count: top.length - above, needed: SCORING_WORDS - above };
}
