/** Deals a Griddle, and judges a grid by the same promises. */
import { type Grid, gridFromPrinted, gridFromRows, straightLines } from "../core/grid.ts";
import { inputError } from "../core/input-error.ts";
import { drawByWeight, type Random, seededRandom, shuffled } from "../core/random.ts";
import { itemsOf } from "../core/text.ts";
import {
  readsCleanly,
  type Shortfalls,
  totalShortfall,
  type Wishes,
  withUnkept,
} from "../languages/promises.ts";
import { familiarWords, type Lexicon, letterAt } from "../lexicon/lexicon.ts";
import { chanceByLuck, gradeGriddle } from "./par.ts";
import { hangsOnDoubt, shortfallsOf } from "./promises.ts";
import {
  type GriddlePuzzle,
  type GriddleWord,
  LARGEST_SIZE,
  LARGEST_SMALL_SIZE,
  parsAt,
  SIZES,
  scoreWords,
  triesFor,
  withPar,
} from "./puzzle.ts";
import { solveGriddle } from "./solve.ts";

/** This bounds the search. A grid usually takes under ten climbs. */
const MOST_CLIMBS = 60;
const ROWS_IN_A_CLIMB = 100;
const CHANGES_IN_A_ROW = 8;
/** A step back is taken once in this many times, as German's few short words leave many dead ends. */
const STEP_BACK_EVERY = 15;
/** The reasoner seldom wins a grid that luck would win less often than this, and grading it is slow. */
const LEAST_LUCK = 0.1;

/** A stock holds the words of one length. */
interface Stock {
  readonly familiar: readonly string[];
  readonly doubtful: readonly string[];
}

/** Draws grids and mends them tile by tile, until one keeps every promise. The same arguments give the same grid. */
export function dealGriddle(lexicon: Lexicon, size: number, seed: string, wishes: Wishes): GriddlePuzzle {
  if (stockOf(lexicon, size).familiar.length === 0) {
    throw inputError(
      { code: "no-word-of-size", size },
      `the word list has no familiar word of ${size} letters, so it makes no Griddle that size`,
    );
  }
  if (lexicon.language.alphabet.length < size) {
    throw inputError(
      { code: "no-puzzle" },
      `the word list has too few letters to fill a Griddle's row of ${size}`,
    );
  }
  const random = seededRandom(seed);
  let best: { puzzle: GriddlePuzzle; shortfalls: Shortfalls } | undefined;
  const toBeat = (): number => (best ? totalShortfall(best.shortfalls) : Number.POSITIVE_INFINITY);
  for (let climbs = 0; climbs < MOST_CLIMBS && toBeat() > 0; climbs++) {
    const { rows, shortfall } = climb(lexicon, size, wishes, random);
    const grid = gridFromRows(rows);
    const solved = solveGriddle(lexicon, grid);
    if (solved.words.length === 0 || !isClean(lexicon, grid)) continue;
    // A climb that ended with no shortfall has already checked for doubt.
    const doubt = shortfall === 0 ? 0 : doubtOf(lexicon, rows, solved.words);
    const shortfallsAt = (par: number): Shortfalls => ({
      ...shortfallsOf(lexicon, size, solved.words, triesFor(size, par), wishes),
      doubt,
    });
    if (totalShortfall(shortfallsAt(parsAt(size)[0])) >= toBeat()) continue;
    const { par, isFair } = gradeGriddle(lexicon, solved);
    const found = shortfallsAt(par);
    const shortfalls = { ...found, luck: found.luck || Number(!isFair) };
    if (totalShortfall(shortfalls) < toBeat()) best = { puzzle: withPar(solved, par), shortfalls };
  }
  if (!best)
    throw inputError(
      { code: "no-puzzle" },
      `the word list has too few familiar words of ${size} letters to make a Griddle`,
    );
  return withUnkept(best.puzzle, lexicon.language.promises, best.shortfalls);
}

/** Gives the puzzle with its par, if it keeps every promise and wish. A par that it has is trusted, as grading is slow. */
export function approveGriddle(
  lexicon: Lexicon,
  solved: GriddlePuzzle,
  wishes: Wishes,
): GriddlePuzzle | undefined {
  if (solved.words.length === 0 || !isClean(lexicon, gridFromPrinted(solved.board))) return undefined;
  const { par, isFair } = solved.par ? { par: solved.par, isFair: true } : gradeGriddle(lexicon, solved);
  const puzzle = withPar(solved, par);
  const rows = puzzle.board.split("/");
  const shortfall = totalShortfall(shortfallsOf(lexicon, rows.length, puzzle.words, puzzle.tries, wishes));
  return isFair && shortfall === 0 && doubtOf(lexicon, rows, puzzle.words) === 0 ? puzzle : undefined;
}

function doubtOf(lexicon: Lexicon, rows: readonly string[], words: readonly GriddleWord[]): number {
  return Number(
    hangsOnDoubt(lexicon, words, spelledBy(lexicon, rows, stockOf(lexicon, rows.length).doubtful)),
  );
}

function isClean({ labels }: Lexicon, grid: Grid): boolean {
  return readsCleanly(labels, straightLines(grid));
}

const stocks = new WeakMap<Lexicon, readonly Stock[]>();

function stockOf(lexicon: Lexicon, size: number): Stock {
  let bySize = stocks.get(lexicon);
  if (!bySize) {
    const [familiar, doubtful] = [familiarWords(lexicon, LARGEST_SIZE), itemsOf(lexicon.doubtful)];
    bySize = SIZES.map((each) => ({
      familiar: familiar.filter(({ length }) => length === each),
      doubtful: doubtful.filter(({ length }) => length === each),
    }));
    stocks.set(lexicon, bySize);
  }
  return bySize[SIZES.indexOf(size)] as Stock;
}

/** Gives the words that some rows spell, whatever they have in the `free` row. */
function spelledBy(
  { letters }: Lexicon,
  rows: readonly string[],
  words: readonly string[],
  free?: number,
): string[] {
  const masks = rows.map((row, place) =>
    place === free ? -1 : [...row].reduce((mask, tile) => mask | (1 << letterAt(letters, tile, 0)), 0),
  );
  return words.filter((word) => {
    for (let row = 0; row < masks.length; row++)
      if (!((masks[row] as number) & (1 << (letters[word.charCodeAt(row)] as number)))) return false;
    return true;
  });
}

/** Changes one tile at a time, and seldom keeps a change that leaves the grid further from its promises. */
function climb(
  lexicon: Lexicon,
  size: number,
  wishes: Wishes,
  random: Random,
): { rows: readonly string[]; shortfall: number } {
  const { familiar } = stockOf(lexicon, size);
  // Most grids get the higher par, but a small one may have too few words to afford its tries.
  const tries = triesFor(size, parsAt(size)[size > LARGEST_SMALL_SIZE ? 1 : 0]);
  const shortfallOf = (rows: readonly string[], among: readonly string[]): number => {
    const words = scoreWords(spelledBy(lexicon, rows, among));
    if (words.length === 0) return Number.POSITIVE_INFINITY;
    const tooHard = Math.max(0, Math.ceil(50 * (LEAST_LUCK - chanceByLuck(words, tries))));
    const shortfall = totalShortfall(shortfallsOf(lexicon, size, words, tries, wishes)) + tooHard;
    // Doubt is slow to check, so it is the last step.
    return shortfall > 0 ? shortfall + 1 : doubtOf(lexicon, rows, words);
  };
  let rows = drawRows(lexicon, familiar, random);
  let shortfall = shortfallOf(rows, familiar);
  let best = { rows, shortfall };
  for (let round = 0; round < ROWS_IN_A_CLIMB && shortfall > 0; round++) {
    const place = random(size);
    const among = spelledBy(lexicon, rows, familiar, place);
    const weights = weightsIn(lexicon, among, place);
    for (let change = 0; change < CHANGES_IN_A_ROW && shortfall > 0; change++) {
      const old = rows[place] as string;
      const tile = old.charAt(random(size));
      const row = old.replace(tile, fillRow(lexicon, old.replace(tile, ""), size, weights, random).slice(-1));
      if (row === old) continue;
      const next = rows.with(place, row);
      const nextShortfall = shortfallOf(next, among);
      if (nextShortfall <= shortfall + Number(random(STEP_BACK_EVERY) === 0))
        [rows, shortfall] = [next, nextShortfall];
      if (shortfall < best.shortfall) best = { rows, shortfall };
    }
  }
  return best;
}

/** The rows are drawn around one word, so that even the thinnest list has a grid. */
function drawRows(lexicon: Lexicon, words: readonly string[], random: Random): readonly string[] {
  const word = words[random(words.length)] as string;
  const rows: string[] = [];
  for (const letter of word) {
    const weights = weightsIn(lexicon, spelledBy(lexicon, rows, words), rows.length);
    rows.push(shuffled([...fillRow(lexicon, letter, word.length, weights, random)], random).join(""));
  }
  return rows;
}

/** Each letter weighs one more than the number of words that have it in a row. */
function weightsIn({ language, letters }: Lexicon, words: readonly string[], row: number): number[] {
  const weights = new Array<number>(language.alphabet.length).fill(1);
  for (const word of words) (weights[letterAt(letters, word, row)] as number)++;
  return weights;
}

/** Draws letters by weight until a row is full, with none twice. */
function fillRow(
  { language: { alphabet } }: Lexicon,
  start: string,
  size: number,
  weights: readonly number[],
  random: Random,
): string {
  let row = start;
  while (row.length < size)
    row += alphabet.charAt(
      drawByWeight(
        weights.map((weight, letter) => (row.includes(alphabet.charAt(letter)) ? 0 : weight)),
        random,
      ),
    );
  return row;
}
