import { sum } from "../core/scored-word.ts";
import type { GriddleWord } from "./puzzle.ts";

const WORD_RANGE_BY_SIZE: Readonly<Record<number, readonly [fewest: number, most: number]>> = {
  3: [10, 27],
  4: [18, 45],
  5: [25, 60],
  6: [30, 90],
  7: [40, 150],
};
const MOST_TIED_WORDS = 4;

export const PROMISES = {
  words: "a number of words that suits its size",
  tiles: "few tiles that are in no word",
  ties: "at most four words tied at either end",
  spread: "a highest score well above the lowest",
} as const;

/** How far a grid is from each promise: 0 when it is kept. */
export type Shortfalls = Readonly<Record<keyof typeof PROMISES, number>>;

/** `words` are the grid's words, highest score first. */
export function shortfallsOf(size: number, words: readonly GriddleWord[]): Shortfalls {
  const [fewest, most] = WORD_RANGE_BY_SIZE[size] ?? [0, 0];
  const high = words[0]?.score ?? 0;
  const low = words.at(-1)?.score ?? 0;
  const tiedAt = (end: number): number => words.filter(({ score }) => score === end).length;
  const usedByRow = Array.from(
    { length: size },
    (_, row) => new Set(words.map(({ word }) => word[row])).size,
  );
  const idleTiles = size * size - sum(usedByRow);
  return {
    words: Math.max(0, fewest - words.length, words.length - most),
    tiles: Math.max(0, idleTiles - Math.floor((size * size) / 10)),
    ties: Math.max(0, tiedAt(high) - MOST_TIED_WORDS, tiedAt(low) - MOST_TIED_WORDS),
    spread: Math.max(0, size - (high - low)),
  };
}
