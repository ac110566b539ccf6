/** Spells and scores the words that a search finds. */
import { type Grid, printGrid } from "../core/grid.ts";
import type { Language } from "../lexicon/language.ts";
import { byScoreThenSpelling, type Lexicon, letterAt, sourceOf, spell } from "../lexicon/lexicon.ts";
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
  return { game: "cheatle", ...sourceOf(lexicon), board: printGrid(grid), ...withGoals(words) };
}

export interface Totals {
  readonly words: number;
  /** The sum over all words. */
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

/** Five tables of 32, each from five bits of a path to the weight of those cells. */
const weightOfCells = new Uint8Array(5 << 5);
let lastScores = new Uint8Array(0);

/** The score of each word found. The array is reused, as those of the finds are. */
export function scoreFinds(
  lexicon: Lexicon,
  grid: Grid,
  { count, paths }: Finds,
  scoring: Scoring,
): Uint8Array {
  weighCells(lexicon, grid, scoring);
  if (lastScores.length < count) lastScores = new Uint8Array(2 * count);
  const scores = lastScores;
  const isClassic = scoring === "classic";
  for (let index = 0; index < count; index++) {
    const path = paths[index] as number;
    const weight =
      (weightOfCells[path & 31] as number) +
      (weightOfCells[32 | ((path >> 5) & 31)] as number) +
      (weightOfCells[64 | ((path >> 10) & 31)] as number) +
      (weightOfCells[96 | ((path >> 15) & 31)] as number) +
      (weightOfCells[128 | (path >> 20)] as number);
    scores[index] = isClassic ? (CLASSIC_BY_LENGTH[weight] as number) : weight;
  }
  return scores;
}

/** A cell weighs its tile's value or, in classic scoring, its number of letters. */
function weighCells(lexicon: Lexicon, { letters }: Grid, scoring: Scoring): void {
  const values = scoring === "tiles" ? valuesOf(lexicon.language) : undefined;
  for (let cell = 0; cell < letters.length; cell++) {
    const length = letters[cell] === "q" ? 2 : 1;
    const weight = values ? (values[letterAt(lexicon.letters, letters, cell)] as number) : length;
    const table = (cell / 5) << 5;
    const bit = 1 << (cell % 5);
    for (let others = table; others < table + bit; others++)
      weightOfCells[others + bit] = (weightOfCells[others] as number) + weight;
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
