/** Slow, plainly right twins of the coach. They share no code with it. */
import { everyPath } from "./twins.ts";

interface Try {
  readonly word: string;
  readonly counts: readonly number[];
}

export function everyString(board: string): string[] {
  return board
    .split("/")
    .reduce(
      (starts, row) => starts.flatMap((start) => [...new Set(row)].map((letter) => start + letter)),
      [""],
    );
}

function countsIn(words: readonly string[], word: string): number[] {
  return Array.from(
    word,
    (_, row) => words.filter((other) => other.startsWith(word.slice(0, row + 1))).length,
  );
}

export function scoreIn(words: readonly string[], word: string): number {
  return countsIn(words, word).reduce((a, b) => a + b);
}

function choices(items: readonly string[], count: number): string[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, place) =>
    choices(items.slice(place + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

/** Every list of `total` words that the grid could have, for these tries to show what they did. */
export function everyWorld(board: string, total: number, tries: readonly Try[]): string[][] {
  const tried = tries.map(({ word }) => word);
  const untried = everyString(board).filter((word) => !tried.includes(word));
  return choices(untried, total - tried.length)
    .map((rest) => [...tried, ...rest])
    .filter((words) => tries.every(({ word, counts }) => `${countsIn(words, word)}` === `${counts}`));
}

/** The most cells in a row that any path of one word has in common with any path of the other. */
export function longestSharedRun(board: string, one: string, other: string): number {
  const lengths = everyPath(board, one).flatMap((a) =>
    everyPath(board, other).flatMap((b) =>
      a.map((cell, start) => {
        const offset = b.indexOf(cell);
        return offset < 0 ? 0 : [...a.slice(start), -1].findIndex((next, step) => next !== b[offset + step]);
      }),
    ),
  );
  return Math.max(0, ...lengths);
}
