import { type Grid, gridFromRows, straightLines } from "../core/grid.ts";
import { inputError } from "../core/input-error.ts";
import { sum } from "../core/numbers.ts";
import { drawByWeight, type Random, seededRandom } from "../core/random.ts";
import {
  readsCleanly,
  type Shortfalls,
  totalShortfall,
  type Wishes,
  withUnkept,
} from "../languages/promises.ts";
import { familiarWords, isEveryday, type Lexicon, letterAt } from "../lexicon/lexicon.ts";
import { type GriddlePuzzle, type GriddleWord, LARGEST_SIZE, scoreWords } from "./puzzle.ts";
import { solveGriddle } from "./solve.ts";

/** This bounds the search. The 3×3 comes nearest to it, in languages with few words of three letters. */
const MOST_DRAWS = 20_000;
const MOST_TIED_WORDS = 4;

interface Draw {
  readonly rows: readonly string[];
  readonly words: readonly string[];
}

/** Draws grids until one keeps every promise. The same arguments give the same grid. */
export function dealGriddle(lexicon: Lexicon, size: number, seed: string, wishes: Wishes): GriddlePuzzle {
  const candidates = wordsOfLength(lexicon, size);
  if (candidates.length === 0) {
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
  let best: Draw | undefined;
  let bestShortfall = Number.POSITIVE_INFINITY;
  for (let draws = 0; draws < MOST_DRAWS && bestShortfall > 0; draws++) {
    const draw = drawGrid(lexicon, candidates, size, random);
    if (draw.words.length === 0) continue;
    const shortfall = totalShortfall(shortfallsOf(lexicon, size, scoreWords(draw.words), wishes));
    if (shortfall < bestShortfall && isClean(lexicon, gridFromRows(draw.rows)))
      [best, bestShortfall] = [draw, shortfall];
  }
  if (!best)
    throw inputError(
      { code: "no-puzzle" },
      `the word list has too few familiar words of ${size} letters to make a Griddle`,
    );
  const puzzle = solveGriddle(lexicon, gridFromRows(best.rows));
  return withUnkept(puzzle, lexicon.language.promises, shortfallsOf(lexicon, size, puzzle.words, wishes));
}

export function isGoodGriddle(lexicon: Lexicon, grid: Grid, wishes: Wishes): boolean {
  const { words } = solveGriddle(lexicon, grid);
  return totalShortfall(shortfallsOf(lexicon, grid.rows, words, wishes)) === 0 && isClean(lexicon, grid);
}

function isClean({ labels }: Lexicon, grid: Grid): boolean {
  return readsCleanly(labels, straightLines(grid));
}

const familiarByLength = new WeakMap<Lexicon, readonly (readonly string[])[]>();

function wordsOfLength(lexicon: Lexicon, length: number): readonly string[] {
  let lists = familiarByLength.get(lexicon);
  if (!lists) {
    const grouped = Array.from({ length: LARGEST_SIZE + 1 }, (): string[] => []);
    for (const word of familiarWords(lexicon, LARGEST_SIZE)) grouped[word.length]?.push(word);
    lists = grouped;
    familiarByLength.set(lexicon, lists);
  }
  return lists[length] ?? [];
}

function drawGrid(
  { language, letters }: Lexicon,
  candidates: readonly string[],
  size: number,
  random: Random,
): Draw {
  const rows: string[] = [];
  let words = candidates;
  for (let position = 0; position < size; position++) {
    const weights = new Array<number>(language.alphabet.length).fill(1);
    for (const word of words) (weights[letterAt(letters, word, position)] as number)++;
    const row = drawRow(language.alphabet, weights, size, random);
    rows.push(row);
    words = words.filter((word) => row.includes(word.charAt(position)));
  }
  return { rows, words };
}

/** Draws letters by weight without putting them back. They stay in the order drawn. */
function drawRow(alphabet: string, weights: number[], size: number, random: Random): string {
  let row = "";
  while (row.length < size) {
    const letter = drawByWeight(weights, random);
    weights[letter] = 0;
    row += alphabet.charAt(letter);
  }
  return row;
}

/** How far a grid is from the promises in docs/rules.md. `words` are the grid's words, highest score first. */
function shortfallsOf(
  lexicon: Lexicon,
  size: number,
  words: readonly GriddleWord[],
  { avoid }: Wishes,
): Shortfalls {
  const [fewest, most] = lexicon.language.promises.griddleWords[size] ?? [0, 0];
  const high = words[0]?.score ?? 0;
  const low = words.at(-1)?.score ?? 0;
  const tiedAt = (end: number): number => words.filter(({ score }) => score === end).length;
  const goals = words.filter(({ score }) => score === high || score === low);
  const usedByRow = Array.from(
    { length: size },
    (_, row) => new Set(words.map(({ word }) => word[row])).size,
  );
  const idleTiles = size * size - sum(usedByRow);
  return {
    "word-count": Math.max(0, fewest - words.length, words.length - most),
    "idle-tiles": Math.max(0, idleTiles - Math.floor((size * size) / 10)),
    goals: goals.filter(({ word }) => !isEveryday(lexicon, word) || avoid?.has(word)).length,
    ties: Math.max(0, tiedAt(high) - MOST_TIED_WORDS, tiedAt(low) - MOST_TIED_WORDS),
    spread: Math.max(0, size - (high - low)),
  };
}
