import { inputError, quote } from "../core/input-error.ts";
import { sum } from "../core/numbers.ts";
import { byScoreThenSpelling, type ScoredWord, type WordSource } from "../lexicon/lexicon.ts";

export interface GriddleWord extends ScoredWord {
  /** For each letter, how many of the grid's words begin as this one does up to there. They sum to the score. */
  readonly counts: readonly number[];
}

export interface GriddlePuzzle extends WordSource {
  readonly game: "griddle";
  /** Rows joined by `/`. */
  readonly board: string;
  /** The grid's familiar words, highest score first, then by spelling. */
  readonly words: readonly GriddleWord[];
  /** The other accepted words that the grid spells, by spelling. They are in no count. */
  readonly rare: readonly string[];
  readonly high: number;
  readonly low: number;
  readonly tries: number;
  /** The promises that a dealt grid does not keep. Present only when its lexicon could not keep them. */
  readonly unkept?: readonly string[];
}

export const SMALLEST_SIZE = 3;
export const LARGEST_SIZE = 7;
export const USUAL_SIZE = 5;
export const SIZES: readonly number[] = [3, 4, 5, 6, 7];

export function parseSize(text: string): number {
  const size = SIZES.find((candidate) => String(candidate) === text);
  if (size === undefined) {
    const [least, most] = [SMALLEST_SIZE, LARGEST_SIZE];
    throw inputError(
      { code: "not-a-size", text, least, most },
      `${quote(text)} is not a Griddle size: use ${least} to ${most}`,
    );
  }
  return size;
}

export function triesFor(size: number): number {
  return size + 3;
}

/** Scores a grid's words against each other, and sorts them. */
export function scoreWords(words: readonly string[]): GriddleWord[] {
  const beginnings = words.map((word) => Array.from(word, (_, index) => word.slice(0, index + 1)));
  const tally = new Map<string, number>();
  for (const beginning of beginnings.flat()) tally.set(beginning, (tally.get(beginning) ?? 0) + 1);
  return words
    .map((word, index) => {
      const counts = (beginnings[index] ?? []).map((beginning) => tally.get(beginning) ?? 0);
      return { word, score: sum(counts), counts };
    })
    .sort(byScoreThenSpelling);
}

/** The goals that a grid's familiar words set. */
export function withGoals(familiar: readonly string[]): Pick<GriddlePuzzle, "words" | "high" | "low"> {
  const words = scoreWords(familiar);
  return { words, high: words[0]?.score ?? 0, low: words.at(-1)?.score ?? 0 };
}
