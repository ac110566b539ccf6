/** Spells and scores the words that a search finds. */
import { type Grid, printGrid } from "../core/grid.ts";
import { countBits } from "../core/numbers.ts";
import type { Language } from "../lexicon/language.ts";
import {
  byScoreThenSpelling,
  FAMILIAR,
  hasFlag,
  type Lexicon,
  letterAt,
  sourceOf,
  spell,
} from "../lexicon/lexicon.ts";
import { type CheatlePuzzle, type CheatleWord, withGoals } from "./puzzle.ts";
import { findWords } from "./search.ts";
import { tileValue } from "./tiles.ts";

export function solveCheatle(lexicon: Lexicon, grid: Grid, scoring: Scoring = "tiles"): CheatlePuzzle {
  const { count, nodes, paths } = findWords(lexicon, grid);
  const scoreOf = pathScorer(lexicon, grid, scoring);
  const words = Array.from(
    nodes.subarray(0, count),
    (node, index): CheatleWord => ({
      word: spell(lexicon, node),
      score: scoreOf(paths[index] as number),
      familiar: hasFlag(lexicon.tree, node, FAMILIAR),
    }),
  ).sort(byScoreThenSpelling);
  return { game: "cheatle", ...sourceOf(lexicon), board: printGrid(grid), ...withGoals(words) };
}

export interface Totals {
  readonly words: number;
  /** The sum over all words. */
  readonly score: number;
}

/** Counts and scores a board without spelling its words, which takes far longer than finding them. */
export function totalCheatle(lexicon: Lexicon, grid: Grid, scoring: Scoring = "tiles"): Totals {
  const { count, paths } = findWords(lexicon, grid);
  const scoreOf = pathScorer(lexicon, grid, scoring);
  let score = 0;
  for (let index = 0; index < count; index++) score += scoreOf(paths[index] as number);
  return { words: count, score };
}

/** `tiles` is Cheatle's own sum of tile values; `classic` is Boggle's table by word length. */
export const SCORINGS = ["tiles", "classic"] as const;
export type Scoring = (typeof SCORINGS)[number];

/** Scores the word that a path spells, given the path's cells as a bit mask. */
type PathScorer = (cells: number) => number;

const CLASSIC_BY_LENGTH: readonly number[] = [0, 0, 0, 1, 1, 2, 3, 5, 11];

export function pathScorer(lexicon: Lexicon, grid: Grid, scoring: Scoring): PathScorer {
  return scoring === "classic" ? classicScorer(grid) : tileScorer(lexicon, grid);
}

function classicScorer({ letters }: Grid): PathScorer {
  let quCells = 0;
  for (let cell = letters.indexOf("q"); cell >= 0; cell = letters.indexOf("q", cell + 1))
    quCells |= 1 << cell;
  return (cells) => CLASSIC_BY_LENGTH[Math.min(countBits(cells) + countBits(cells & quCells), 8)] as number;
}

/** One mask for each binary digit of a tile's value turns the sum into three bit counts. */
function tileScorer(lexicon: Lexicon, { letters }: Grid): PathScorer {
  const values = valuesOf(lexicon.language);
  let ones = 0;
  let twos = 0;
  let fours = 0;
  for (let cell = 0; cell < letters.length; cell++) {
    const value = values[letterAt(lexicon.letters, letters, cell)] as number;
    ones |= (value & 1) << cell;
    twos |= ((value >> 1) & 1) << cell;
    fours |= (value >> 2) << cell;
  }
  return (cells) => countBits(cells & ones) + 2 * countBits(cells & twos) + 4 * countBits(cells & fours);
}

const valuesByLanguage = new WeakMap<Language, Int32Array>();

function valuesOf(language: Language): Int32Array {
  let values = valuesByLanguage.get(language);
  if (!values) {
    values = Int32Array.from(language.alphabet, (tile) => tileValue(language, tile));
    valuesByLanguage.set(language, values);
  }
  return values;
}
