/** Walks a board and the prefix tree together. Sets of cells are bit masks. */

import { cellsOf, type Grid, touch } from "../core/grid.ts";
import { inputError } from "../core/input-error.ts";
import { countBits, lowestBit } from "../core/numbers.ts";
import {
  childOf,
  FAMILIAR,
  FLAG_BITS,
  type Lexicon,
  letterAt,
  NO_NODE,
  ROOT,
  WORD,
} from "../lexicon/lexicon.ts";
import { MOST_TILES_IN_A_WORD } from "./tiles.ts";

/** The words on a board, in no set order. The arrays are reused, so read them before the next search. */
export interface Finds {
  readonly count: number;
  /** Each word's node in the tree. */
  readonly nodes: Int32Array;
  /** The cells of one path that spells each word. */
  readonly paths: Int32Array;
  /** The cells that lie on any path of any familiar word. */
  readonly familiarCells: number;
}

/** Bounds the search. Only a board and a list that both repeat a letter over and over come near it. */
const MOST_STEPS = 1 << 20;

const stepNode = new Int32Array(MOST_STEPS + 32);
const stepUsed = new Int32Array(MOST_STEPS + 32);
const stepNext = new Int32Array(MOST_STEPS + 32);
const hitNode = new Int32Array(MOST_STEPS + 32);
const hitUsed = new Int32Array(MOST_STEPS + 32);
const letterOf = new Int32Array(32);
/** Three tables of 2,048, each from eleven bits of a node's letters to the cells that show those letters. */
const cellsShowing = new Int32Array(3 << 11);

const neighboursByShape = new Map<number, Int32Array>();
let stamps = new Int32Array(0);
let lastRun = 0;

export function findWords({ tree, letters }: Lexicon, grid: Grid): Finds {
  const shown = layOut(letters, grid);
  const hits = walk(tree, neighboursOf(grid), shown, letterAt(letters, "q", 0), letterAt(letters, "u", 0));
  return keepDistinct(tree, hits, grid.letters.length);
}

function neighboursOf(grid: Grid): Int32Array {
  const shape = grid.rows * 8 + grid.columns;
  let neighbours = neighboursByShape.get(shape);
  if (!neighbours) {
    const cells = cellsOf(grid);
    neighbours = Int32Array.from(cells, (a) =>
      cells.reduce((mask, b) => (touch(grid, a, b) ? mask | (1 << b) : mask), 0),
    );
    neighboursByShape.set(shape, neighbours);
  }
  return neighbours;
}

/** Fills the tables, but only for sets of the letters that the board shows. Gives those letters as a bit mask. */
function layOut(letters: Int8Array, grid: Grid): number {
  let shown = 0;
  for (let cell = 0; cell < grid.letters.length; cell++) {
    const letter = letterAt(letters, grid.letters, cell);
    const entry = ((letter / 11) << 11) | (1 << (letter % 11));
    letterOf[cell] = letter;
    cellsShowing[entry] = ((cellsShowing[entry] as number) & -((shown >> letter) & 1)) | (1 << cell);
    shown |= 1 << letter;
  }
  for (let part = 0; part < 3; part++) {
    const table = part << 11;
    const all = (shown >>> (11 * part)) & 2047;
    // This steps through the subsets of `all` from the smallest up, so each one's parts are ready before it.
    for (let bits = all & -all; bits !== 0; bits = (bits - all) & all) {
      cellsShowing[table + bits] =
        (cellsShowing[table + (bits & -bits)] as number) |
        (cellsShowing[table + (bits & (bits - 1))] as number);
    }
  }
  return shown;
}

function cellsLeadingOn(letters: number): number {
  return (
    (cellsShowing[letters & 2047] as number) |
    (cellsShowing[2048 | ((letters >> 11) & 2047)] as number) |
    (cellsShowing[4096 | (letters >>> 22)] as number)
  );
}

/**
 * Visits every path that spells a prefix, and returns how many spell words. A step is a path and the cells that
 * may follow it. Each turn takes one of those cells, and queues both the longer path and what is left of the step.
 * Entries are always written and then kept or not by arithmetic, since a processor cannot predict which:
 * with an inner loop over a step's cells instead, a board took a quarter longer.
 */
function walk(tree: Int32Array, neighbours: Int32Array, shown: number, q: number, u: number): number {
  stepNode[0] = ROOT;
  stepUsed[0] = 0;
  stepNext[0] = cellsLeadingOn((tree[2 * ROOT] as number) & shown);
  let steps = stepNext[0] === 0 ? 0 : 1;
  let hits = 0;
  for (let step = 0; step < steps; step++) {
    if (steps >= MOST_STEPS)
      throw inputError({ code: "too-many-paths" }, "the board spells its words in too many ways to search");
    const parent = stepNode[step] as number;
    const usedBefore = stepUsed[step] as number;
    const cells = stepNext[step] as number;
    const otherCells = cells & (cells - 1);
    stepNode[steps] = parent;
    stepUsed[steps] = usedBefore;
    stepNext[steps] = otherCells;
    steps += -otherCells >>> 31;

    const cell = lowestBit(cells);
    const letter = letterOf[cell] as number;
    let node =
      ((tree[(parent << 1) | 1] as number) >> FLAG_BITS) +
      countBits((tree[parent << 1] as number) & ~(-1 << letter));
    if (letter === q) {
      node = childOf(tree, node, u);
      if (node === NO_NODE) continue;
    }
    const used = usedBefore | (1 << cell);
    const next = cellsLeadingOn((tree[node << 1] as number) & shown) & (neighbours[cell] as number) & ~used;
    hitNode[hits] = node;
    hitUsed[hits] = used;
    hits += (tree[(node << 1) | 1] as number) & WORD;
    stepNode[steps] = node;
    stepUsed[steps] = used;
    stepNext[steps] = next;
    steps += -next >>> 31;
  }
  return hits;
}

/** A word's node is stamped with the run that found it, so nothing needs clearing between boards. */
function keepDistinct(tree: Int32Array, hits: number, cellCount: number): Finds {
  if (stamps.length < tree.length / 2) stamps = new Int32Array(tree.length / 2);
  lastRun = (lastRun + 1) | 0;
  const [run, stampOf] = [lastRun, stamps];
  let count = 0;
  let familiarCells = 0;
  for (let hit = 0; hit < hits; hit++) {
    const node = hitNode[hit] as number;
    const used = hitUsed[hit] as number;
    if (cellCount > MOST_TILES_IN_A_WORD && countBits(used) > MOST_TILES_IN_A_WORD) continue;
    familiarCells |= used & (-((tree[2 * node + 1] as number) & FAMILIAR) >> 31);
    hitNode[count] = node;
    hitUsed[count] = used;
    count += Number(stampOf[node] !== run);
    stampOf[node] = run;
  }
  return { count, nodes: hitNode, paths: hitUsed, familiarCells };
}
