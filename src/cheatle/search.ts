/** Walks a board and the prefix tree together. Sets of cells are bit masks. */

import { type Grid, neighboursIn } from "../core/grid.ts";
import { inputError } from "../core/input-error.ts";
import * as layout from "../lexicon/lexicon.ts";
import * as counting from "./bit-counts.ts";
import { MOST_TILES_IN_A_WORD } from "./tiles.ts";

/** The finds are the words on a board, in no set order. The arrays are reused, so read them before the next search. */
export interface Finds {
  readonly count: number;
  /** Each word has its node in the tree here. */
  readonly nodes: Int32Array;
  /** Each word has the cells of the first path that was found for it here. */
  readonly paths: Int32Array;
  /** A familiar word has 1 here, and any other has 0. */
  readonly familiar: Uint8Array;
  /** These cells lie on some path of some familiar word. */
  readonly familiarCells: number;
}

// V8 folds a module's own constants into its code, but fetches an import at every use. So the loops use these copies.
const { childOf, FAMILIAR, FLAG_BITS, letterAt, NO_NODE, ROOT, WORD } = layout;
const { countBits } = counting;

/** This marks a cell that has no tile yet. No word passes through it. */
export const BLANK = " ";

/** Bounds the search. Only a board and a list that both repeat a letter over and over come near it. */
const MOST_STEPS = 1 << 20;

const stepNode = new Int32Array(MOST_STEPS + 32);
const stepUsed = new Int32Array(MOST_STEPS + 32);
const stepNext = new Int32Array(MOST_STEPS + 32);
const hitNode = new Int32Array(MOST_STEPS + 32);
const hitUsed = new Int32Array(MOST_STEPS + 32);
const hitFamiliar = new Uint8Array(MOST_STEPS + 32);
const letterOf = new Int32Array(32);
const neighbours = new Int32Array(32);
/** Each of three tables of 2,048 maps eleven bits of a node's letters to the cells that show those letters. */
const cellsShowing = new Int32Array(3 << 11);
const ENTRY_OF_LETTER = Int32Array.from(
  { length: 32 },
  (_, letter) => ((letter / 11) << 11) | (1 << (letter % 11)),
);

const neighboursByShape = new Map<number, readonly number[]>();
/** `neighbours` was last filled for this shape. */
let lastShape = 0;
/** Each node has a bit here, which is clear between searches. Bits are small enough to stay in the cache. */
let seenNodes = new Int32Array(0);

export function findWords({ tree, letters, language }: layout.Lexicon, grid: Grid): Finds {
  setNeighbours(grid);
  const quTile = language.plainQ ? -1 : letterAt(letters, "q", 0);
  const hits = walk(tree, layOut(letters, grid), quTile, letterAt(letters, "u", 0));
  return keepDistinct(tree, hits, grid.letters.length);
}

function setNeighbours(grid: Grid): void {
  const shape = grid.rows * 8 + grid.columns;
  if (shape === lastShape) return;
  lastShape = shape;
  let masks = neighboursByShape.get(shape);
  if (!masks) {
    masks = neighboursIn(grid);
    neighboursByShape.set(shape, masks);
  }
  neighbours.set(masks);
}

/** Fills the tables, but only for sets of the letters that the board shows. Gives those letters as a bit mask. */
function layOut(letters: Int8Array, grid: Grid): number {
  let shown = 0;
  for (let cell = 0; cell < grid.letters.length; cell++) {
    const letter = letterAt(letters, grid.letters, cell);
    if (letter < 0) continue;
    const entry = ENTRY_OF_LETTER[letter] as number;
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

const cellsLeadingOn = (letters: number): number =>
  (cellsShowing[letters & 2047] as number) |
  (cellsShowing[2048 | ((letters >> 11) & 2047)] as number) |
  (cellsShowing[4096 | (letters >>> 22)] as number);

/**
 * Visits every path that spells a prefix, and returns how many spell words. A step is a path and the cells that
 * may follow it. Each turn takes one of those cells, and queues both the longer path and what is left of the step.
 * Entries are always written and then kept or not by arithmetic, since a processor cannot predict which:
 * with an inner loop over a step's cells instead, a board took a quarter longer. `| 0` spares a check for overflow.
 */
function walk(tree: Int32Array, shown: number, q: number, u: number): number {
  stepNode[0] = ROOT;
  stepUsed[0] = 0;
  stepNext[0] = cellsLeadingOn((tree[2 * ROOT] as number) & shown);
  let steps = stepNext[0] === 0 ? 0 : 1;
  let hits = 0;
  for (let step = 0; step < steps; step = (step + 1) | 0) {
    if (steps >= MOST_STEPS)
      throw inputError({ code: "too-many-paths" }, "the board spells its words in too many ways to search");
    const parent = stepNode[step] as number;
    const usedBefore = stepUsed[step] as number;
    const cells = stepNext[step] as number;
    const otherCells = cells & (cells - 1);
    stepNode[steps] = parent;
    stepUsed[steps] = usedBefore;
    stepNext[steps] = otherCells;
    steps = (steps + (-otherCells >>> 31)) | 0;

    const cell = 31 - Math.clz32(cells ^ otherCells);
    const letter = letterOf[cell] as number;
    let node =
      (((tree[(parent << 1) | 1] as number) >> FLAG_BITS) +
        countBits((tree[parent << 1] as number) & ~(-1 << letter))) |
      0;
    if (letter === q) {
      node = childOf(tree, node, u) | 0;
      if (node === NO_NODE) continue;
    }
    const used = usedBefore | (1 << cell);
    const next = cellsLeadingOn((tree[node << 1] as number) & shown) & (neighbours[cell] as number) & ~used;
    hitNode[hits] = node;
    hitUsed[hits] = used;
    hits = (hits + ((tree[(node << 1) | 1] as number) & WORD)) | 0;
    stepNode[steps] = node;
    stepUsed[steps] = used;
    stepNext[steps] = next;
    steps = (steps + (-next >>> 31)) | 0;
  }
  return hits;
}

function keepDistinct(tree: Int32Array, hits: number, cellCount: number): Finds {
  if (seenNodes.length <= tree.length >> 6) seenNodes = new Int32Array((tree.length >> 6) + 1);
  const seen = seenNodes;
  let count = 0;
  let familiarCells = 0;
  for (let hit = 0; hit < hits; hit++) {
    const node = hitNode[hit] as number;
    const used = hitUsed[hit] as number;
    if (cellCount > MOST_TILES_IN_A_WORD && countBits(used) > MOST_TILES_IN_A_WORD) continue;
    const isFamiliar = -((tree[(node << 1) | 1] as number) & FAMILIAR) >>> 31;
    familiarCells |= used & -isFamiliar;
    hitNode[count] = node;
    hitUsed[count] = used;
    hitFamiliar[count] = isFamiliar;
    const seenBefore = seen[node >> 5] as number;
    count += (~seenBefore >> (node & 31)) & 1;
    seen[node >> 5] = seenBefore | (1 << (node & 31));
  }
  for (let index = 0; index < count; index++) seen[(hitNode[index] as number) >> 5] = 0;
  return { count, nodes: hitNode, paths: hitUsed, familiar: hitFamiliar, familiarCells };
}
