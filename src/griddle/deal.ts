import { gridFromRows } from "../core/grid.ts";
import { InputError, NoPuzzle } from "../core/input-error.ts";
import { type Random, seededRandom } from "../core/random.ts";
import { sum } from "../core/scored-word.ts";
import { owningUp, totalShortfall } from "../core/shortfalls.ts";
import { type Lexicon, letterAt, listWords, printLetter } from "../lexicon/lexicon.ts";
import { PROMISES, shortfallsOf } from "./promises.ts";
import { type GriddlePuzzle, LARGEST_SIZE, parseSize } from "./puzzle.ts";
import { scoreWords, solveGriddle } from "./solve.ts";

/** Bounds the search. The built-in lexicon needs a few dozen at the hardest size. */
const MOST_DRAWS = 2000;

interface Draw {
  readonly rows: readonly string[];
  readonly words: readonly string[];
}

/** Draws grids until one keeps every promise. The same lexicon, size and seed give the same grid. */
export function dealGriddle(lexicon: Lexicon, size: number, seed: string): GriddlePuzzle {
  const candidates = familiarWords(lexicon, parseSize(String(size)));
  if (candidates.length === 0) {
    throw new InputError(
      `the word list has no familiar word of ${size} letters, so it makes no Griddle that size`,
    );
  }
  const random = seededRandom(seed);
  let best: Draw | undefined;
  let bestShortfall = Number.POSITIVE_INFINITY;
  for (let draws = 0; draws < MOST_DRAWS && bestShortfall > 0; draws++) {
    const draw = drawGrid(candidates, size, random);
    if (draw.words.length === 0) continue;
    const shortfall = totalShortfall(shortfallsOf(size, scoreWords(draw.words)));
    if (shortfall < bestShortfall) [best, bestShortfall] = [draw, shortfall];
  }
  if (!best)
    throw new NoPuzzle(`the word list has too few familiar words of ${size} letters to make a Griddle`);
  const puzzle = solveGriddle(lexicon, gridFromRows(best.rows));
  return owningUp(puzzle, PROMISES, shortfallsOf(size, puzzle.words));
}

const familiarByLength = new WeakMap<Lexicon, readonly (readonly string[])[]>();

function familiarWords(lexicon: Lexicon, length: number): readonly string[] {
  let lists = familiarByLength.get(lexicon);
  if (!lists) {
    const grouped = Array.from({ length: LARGEST_SIZE + 1 }, (): string[] => []);
    for (const { word, familiar } of listWords(lexicon, LARGEST_SIZE)) {
      if (familiar) grouped[word.length]?.push(word);
    }
    lists = grouped;
    familiarByLength.set(lexicon, lists);
  }
  return lists[length] ?? [];
}

function drawGrid(candidates: readonly string[], size: number, random: Random): Draw {
  const rows: string[] = [];
  let words = candidates;
  for (let position = 0; position < size; position++) {
    const weights = new Array<number>(26).fill(1);
    for (const word of words) (weights[letterAt(word, position)] as number)++;
    const row = drawRow(weights, size, random);
    rows.push(row);
    words = words.filter((word) => row.includes(word.charAt(position)));
  }
  return { rows, words };
}

/** Draws letters by weight without putting them back. They stay in the order drawn. */
function drawRow(weights: number[], size: number, random: Random): string {
  let row = "";
  while (row.length < size) {
    let ticket = random(sum(weights));
    const letter = weights.findIndex((weight) => {
      ticket -= weight;
      return ticket < 0;
    });
    weights[letter] = 0;
    row += printLetter(letter);
  }
  return row;
}
