import { countBits } from "../core/bits.ts";
import type { Grid } from "../core/grid.ts";
import { letterAt, printLetter } from "../lexicon/lexicon.ts";
import { tileValue } from "./tiles.ts";

/** `tiles` is Cheatle's own sum of tile values; `classic` is Boggle's table by word length. */
export const SCORINGS = ["tiles", "classic"] as const;
export type Scoring = (typeof SCORINGS)[number];

/** Scores the word that a path spells, given the path's cells as a bit mask. */
export type PathScorer = (cells: number) => number;

const CLASSIC_BY_LENGTH: readonly number[] = [0, 0, 0, 1, 1, 2, 3, 5, 11];
const VALUE_BY_LETTER = Int32Array.from({ length: 26 }, (_, letter) => tileValue(printLetter(letter)));

export function pathScorer(grid: Grid, scoring: Scoring): PathScorer {
  return scoring === "classic" ? classicScorer(grid) : tileScorer(grid);
}

function classicScorer({ letters }: Grid): PathScorer {
  let quCells = 0;
  for (let cell = letters.indexOf("q"); cell >= 0; cell = letters.indexOf("q", cell + 1))
    quCells |= 1 << cell;
  return (cells) => CLASSIC_BY_LENGTH[Math.min(countBits(cells) + countBits(cells & quCells), 8)] as number;
}

/** One mask for each binary digit of a tile's value turns the sum into three bit counts. */
function tileScorer({ letters }: Grid): PathScorer {
  let ones = 0;
  let twos = 0;
  let fours = 0;
  for (let cell = 0; cell < letters.length; cell++) {
    const value = VALUE_BY_LETTER[letterAt(letters, cell)] as number;
    ones |= (value & 1) << cell;
    twos |= ((value >> 1) & 1) << cell;
    fours |= (value >> 2) << cell;
  }
  return (cells) => countBits(cells & ones) + 2 * countBits(cells & twos) + 4 * countBits(cells & fours);
}
