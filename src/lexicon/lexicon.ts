import { countBits, lowestBit } from "../core/bits.ts";

/**
 * A word list as a prefix tree in one flat array. Only `id` and `size` are for callers.
 *
 * Node `n` has its flags at `tree[2n]` and the number of its first child at `tree[2n + 1]`.
 * - Bits 0 to 25 of the flags say which letters lead to a child; `WORD` and `FAMILIAR` come next.
 * - Nodes are numbered level by level from the root, 0, and alphabetically within a level. So a node's
 *   children are consecutive, and first-child numbers never fall (a leaf has the number it would use).
 * - Nothing is shared between words, so a node stands for exactly one prefix.
 */
export interface Lexicon {
  /** A short fingerprint of the words and of which ones are familiar. */
  readonly id: string;
  /** The number of words. */
  readonly size: number;
  /** Internal: its layout may change in any version. */
  readonly tree: Int32Array;
}

export interface Entry {
  readonly word: string;
  readonly familiar: boolean;
}

export const SHORTEST_WORD = 3;
export const LONGEST_WORD = 17;

export const ROOT = 0;
export const NO_NODE = -1;
const LETTERS = (1 << 26) - 1;
export const WORD = 1 << 26;
export const FAMILIAR = 1 << 27;

const CODE_OF_A = 97;

/** 0 for `a` to 25 for `z`. */
export function letterAt(text: string, index: number): number {
  return text.charCodeAt(index) - CODE_OF_A;
}

export function printLetter(letter: number): string {
  return String.fromCharCode(CODE_OF_A + letter);
}

export function flagsOf(tree: Int32Array, node: number): number {
  return tree[2 * node] as number;
}

function firstChildOf(tree: Int32Array, node: number): number {
  return tree[2 * node + 1] as number;
}

export function childOf(tree: Int32Array, node: number, letter: number): number {
  const flags = flagsOf(tree, node);
  const bit = 1 << letter;
  return flags & bit ? firstChildOf(tree, node) + countBits(flags & (bit - 1)) : NO_NODE;
}

/** The tree keeps no parent links: the parent is the last node whose first child is not past this one. */
function parentOf(tree: Int32Array, node: number): number {
  let low = ROOT;
  let high = node - 1;
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (firstChildOf(tree, middle) <= node) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The letters that lead from the root to a node. */
export function spell(tree: Int32Array, node: number): string {
  let word = "";
  for (let child = node; child !== ROOT; ) {
    const parent = parentOf(tree, child);
    let letters = flagsOf(tree, parent) & LETTERS;
    for (let sibling = firstChildOf(tree, parent); sibling < child; sibling++) letters &= letters - 1;
    word = printLetter(lowestBit(letters)) + word;
    child = parent;
  }
  return word;
}

/** The words in alphabetical order, up to a length. */
export function listWords({ tree }: Lexicon, longest: number = LONGEST_WORD): Entry[] {
  const entries: Entry[] = [];
  const visit = (node: number, word: string): void => {
    const flags = flagsOf(tree, node);
    if (flags & WORD) entries.push({ word, familiar: (flags & FAMILIAR) !== 0 });
    if (word.length >= longest) return;
    let child = firstChildOf(tree, node);
    for (let letters = flags & LETTERS; letters !== 0; letters &= letters - 1) {
      visit(child++, word + printLetter(lowestBit(letters)));
    }
  };
  visit(ROOT, "");
  return entries;
}
