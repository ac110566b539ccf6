/** Spells and scores the words that a search finds. */
import { type Grid, printGrid } from "../core/grid.ts";
import type { Language } from "../lexicon/language.ts";
import { byScoreThenSpelling, type Lexicon, letterAt, sourceOf, spell } from "../lexicon/lexicon.ts";
import * as counting from "./bit-counts.ts";
import { type CheatlePuzzle, type CheatleWord, withGoals } from "./puzzle.ts";
import { type Finds, findWords } from "./search.ts";
import { tileValue } from "./tiles.ts";

export function solveCheatle(lexicon: Lexicon, grid: Grid, scoring: Scoring = "tiles"): CheatlePuzzle {
  const finds = findWords(lexicon, grid);
  const scores = scoreFinds(lexicon, grid, finds, scoring);
  const words = Array.from(
    finds.nodes.subarray(0, finds.count),
    (node, index): CheatleWord => ({
      word: spell(lexicon, node),
      score: scores[index] as number,
      familiar: finds.familiar[index] === 1,
    }),
  ).sort(byScoreThenSpelling);
  const { plainQ } = lexicon.language;
  return {
    game: "cheatle",
    ...sourceOf(lexicon),
    board: printGrid(grid),
    ...(plainQ && { plainQ }),
    ...withGoals(words),
  };
}

export interface Totals {
  readonly words: number;
  /** The score is the sum over all words. */
  readonly score: number;
}

/** Counts and scores a board without spelling its words, which takes far longer than finding them. */
export function totalCheatle(lexicon: Lexicon, grid: Grid, scoring: Scoring = "tiles"): Totals {
  const finds = findWords(lexicon, grid);
  const scores = scoreFinds(lexicon, grid, finds, scoring);
  let score = 0;
  for (let index = 0; index < finds.count; index++) score += scores[index] as number;
  return { words: finds.count, score };
}

/** `tiles` is Cheatle's own sum of tile values; `classic` is Boggle's table by word length. */
export const SCORINGS = ["tiles", "classic"] as const;
export type Scoring = (typeof SCORINGS)[number];

/** No word has more letters than this has places. */
const CLASSIC_BY_LENGTH = new Uint8Array(64).fill(11);
CLASSIC_BY_LENGTH.set([0, 0, 0, 1, 1, 2, 3, 5]);

// A constant of this module is quicker than an import, as search.ts explains.
const { countBits } = counting;

let lastScores = new Uint8Array(0);

/** Gives the score of each word found. The array is reused, as those of the finds are. */
export function scoreFinds(lexicon: Lexicon, grid: Grid, finds: Finds, scoring: Scoring): Uint8Array {
  if (lastScores.length < finds.count) lastScores = new Uint8Array(2 * finds.count);
  if (scoring === "classic") scoreByLength(lexicon, grid, finds, lastScores);
  else scoreByTiles(lexicon, grid, finds, lastScores);
  return lastScores;
}

function scoreByLength(
  { language }: Lexicon,
  { letters }: Grid,
  { count, paths }: Finds,
  into: Uint8Array,
): void {
  let quCells = 0;
  for (let cell = letters.indexOf("q"); cell >= 0 && !language.plainQ; cell = letters.indexOf("q", cell + 1))
    quCells |= 1 << cell;
  for (let index = 0; index < count; index++) {
    const path = paths[index] as number;
    into[index] = CLASSIC_BY_LENGTH[countBits(path) + (quCells && countBits(path & quCells))] as number;
  }
}

/** One mask for each binary digit of a tile's value turns the sum into three bit counts. */
function scoreByTiles(lexicon: Lexicon, { letters }: Grid, { count, paths }: Finds, into: Uint8Array): void {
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
  for (let index = 0; index < count; index++) {
    const path = paths[index] as number;
    into[index] = countBits(path & ones) + 2 * countBits(path & twos) + 4 * countBits(path & fours);
  }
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
