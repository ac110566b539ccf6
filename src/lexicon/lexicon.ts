import { countBits, lowestBit } from "../core/numbers.ts";
import { itemsOf } from "../core/text.ts";
import { DEFAULT_LANGUAGE, type Language } from "./language.ts";

/**
 * A lexicon is a word list as a prefix tree in one flat array. Only `id` and `size` are for callers.
 *
 * A letter is its place in the language's alphabet, from 0. Node `n` is two numbers:
 * - `tree[2n]` has a bit for each letter that leads to a child.
 * - `tree[2n + 1]` is the number of its first child, shifted left past the flags, from `WORD` to `VERY_COMMON`.
 * - Nodes are numbered level by level from the root, 0, and alphabetically within a level. So a node's
 *   children are consecutive, and first-child numbers never fall (a leaf has the number it would use).
 * - Nothing is shared between words, so a node stands for exactly one prefix.
 */
export interface Lexicon {
  /** The id is a short fingerprint of the words and of which are familiar, which is all that a board's puzzle depends on. */
  readonly id: string;
  /** The lexicon has this many words. */
  readonly size: number;
  readonly language: Language;
  readonly labels: Labels;
  /** A Griddle might as fairly count these words as leave them out. They have spaces between. */
  readonly doubtful: string;
  /** This maps each character code to its letter, or to -1. */
  readonly letters: Int8Array;
  /** No id and no deal depends on the tree's layout, so that may change in any version. */
  readonly tree: Int32Array;
}

/** Labels list the words that need care, with spaces between, whether or not a lexicon holds them. */
export interface Labels {
  /** Slurs are no words in a game. */
  readonly slurs: string;
  /** Obscene words score in a daily, but are never a goal, shown as an answer or written along a line of a board. */
  readonly obscene: string;
  /** Coarse words score, but get no praise. */
  readonly coarse: string;
}

export const NO_LABELS: Labels = { slurs: "", obscene: "", coarse: "" };

/** These are no words in a made puzzle or a room. */
export function unfitForChildren({ slurs, obscene }: Labels): Set<string> {
  return new Set(itemsOf(`${slurs} ${obscene}`));
}

export interface Entry {
  readonly word: string;
  readonly familiar: boolean;
}

export interface ScoredWord {
  readonly word: string;
  readonly score: number;
}

/** A puzzle names the words that it was made from. */
export interface WordSource {
  /** This is the id of the lexicon. */
  readonly lexicon: string;
  /** A puzzle that names no language is English. */
  readonly language?: string;
}

export const SHORTEST_WORD = 3;
export const LONGEST_WORD = 17;

export const ROOT = 0;
export const NO_NODE = -1;
export const WORD = 1;
export const FAMILIAR = 2;
export const EVERYDAY = 4;
/** Only everyday words have the flags from here on. A very common word is common too. */
export const INFLECTED = 8;
export const COMMON = 16;
export const VERY_COMMON = 32;
export const FLAG_BITS = 6;

export function sourceOf({ id, language: { code } }: Lexicon): WordSource {
  return code === DEFAULT_LANGUAGE ? { lexicon: id } : { lexicon: id, language: code };
}

/** Sorts by score, highest first, and then by spelling. Locale rules are avoided, as they differ between machines. */
export function byScoreThenSpelling(a: ScoredWord, b: ScoredWord): number {
  return b.score - a.score || (a.word < b.word ? -1 : 1);
}

/** Gives -1 if the character is not in the alphabet. */
export function letterAt(letters: Int8Array, text: string, index: number): number {
  return letters[text.charCodeAt(index)] ?? -1;
}

export function hasFlag(tree: Int32Array, node: number, flag: number): boolean {
  return ((tree[2 * node + 1] as number) & flag) !== 0;
}

function firstChildOf(tree: Int32Array, node: number): number {
  return (tree[2 * node + 1] as number) >> FLAG_BITS;
}

export function childOf(tree: Int32Array, node: number, letter: number): number {
  const onward = tree[2 * node] as number;
  if (letter < 0 || !(onward & (1 << letter))) return NO_NODE;
  return firstChildOf(tree, node) + countBits(onward & ~(-1 << letter));
}

/** Gives the node that some letters lead to, or `NO_NODE`. */
export function nodeOf({ tree, letters }: Lexicon, text: string): number {
  let node = ROOT;
  for (let index = 0; index < text.length && node !== NO_NODE; index++)
    node = childOf(tree, node, letterAt(letters, text, index));
  return node;
}

/** Gives a word's flags, which are 0 if it is no word. */
export function flagsOf(lexicon: Lexicon, word: string): number {
  const node = nodeOf(lexicon, word);
  return node === NO_NODE ? 0 : (lexicon.tree[2 * node + 1] as number) & ~(-1 << FLAG_BITS);
}

/** Gives a copy that lacks some words, under the same id. */
export function lexiconWithout(lexicon: Lexicon, words: Iterable<string>): Lexicon {
  const gone = [...words].filter((word) => flagsOf(lexicon, word) !== 0);
  const tree = lexicon.tree.slice();
  for (const word of gone) (tree[2 * nodeOf(lexicon, word) + 1] as number) &= -1 << FLAG_BITS;
  return { ...lexicon, tree, size: lexicon.size - gone.length };
}

/** Tells whether a word may be a goal. */
export function isEveryday(lexicon: Lexicon, word: string): boolean {
  return (flagsOf(lexicon, word) & EVERYDAY) !== 0;
}

/** Tells how seldom a word is met: 0 if it is very common, 1 if common, 2 if everyday, and otherwise 3. */
export function rarityOf(lexicon: Lexicon, word: string): number {
  return countBits(~flagsOf(lexicon, word) & (EVERYDAY | COMMON | VERY_COMMON));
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

/** Gives the letters that lead from the root to a node. */
export function spell({ tree, language }: Lexicon, node: number): string {
  let word = "";
  for (let child = node; child !== ROOT; ) {
    const parent = parentOf(tree, child);
    let onward = tree[2 * parent] as number;
    for (let sibling = firstChildOf(tree, parent); sibling < child; sibling++) onward &= onward - 1;
    word = language.alphabet.charAt(lowestBit(onward)) + word;
    child = parent;
  }
  return word;
}

export type WordVisitor = (word: string, familiar: boolean) => void;

/** Visits the words in alphabetical order, up to a length. */
export function visitWords(
  { tree, language }: Pick<Lexicon, "tree" | "language">,
  onWord: WordVisitor,
  longest: number = LONGEST_WORD,
): void {
  const visit = (node: number, word: string): void => {
    if (hasFlag(tree, node, WORD)) onWord(word, hasFlag(tree, node, FAMILIAR));
    if (word.length >= longest) return;
    let child = firstChildOf(tree, node);
    for (let onward = tree[2 * node] as number; onward !== 0; onward &= onward - 1) {
      visit(child++, word + language.alphabet.charAt(lowestBit(onward)));
    }
  };
  visit(ROOT, "");
}

/** Gives the words in alphabetical order, up to a length. */
export function listWords(lexicon: Pick<Lexicon, "tree" | "language">, longest?: number): Entry[] {
  const entries: Entry[] = [];
  visitWords(lexicon, (word, familiar) => entries.push({ word, familiar }), longest);
  return entries;
}

export function familiarWords(lexicon: Lexicon, longest?: number): string[] {
  return listWords(lexicon, longest).flatMap(({ word, familiar }) => (familiar ? [word] : []));
}
