/**
 * The packed lexicon is text: the line `wordgrid-lexicon VERSION ID`, then the sorted words with nothing
 * between them. Each is written as its difference from the one before: the number of letters to drop, as
 * one digit or capital in base 36 with 18 added for a familiar word, then the letters to add. Counting
 * letters dropped rather than letters kept makes endings repeat exactly, which gzip rewards.
 *
 * ID is the fingerprint of that listing, so it is the checksum too. Saves and results are kept under it:
 * a later format may store the words another way, but must still work out the id from this listing.
 */

import { fingerprint } from "../core/hash.ts";
import { InputError, quote } from "../core/input-error.ts";
import { A_TO_Z, wordPattern } from "../core/text.ts";
import { checkLanguage, DEFAULT_LANGUAGE, type Language, type Letters } from "./language.ts";
import {
  EVERYDAY,
  FAMILIAR,
  FLAG_BITS,
  type Lexicon,
  LONGEST_WORD,
  ROOT,
  SHORTEST_WORD,
  WORD,
  type WordVisitor,
} from "./lexicon.ts";

const MAGIC = "wordgrid-lexicon";
const PACKED_VERSION = 1;
const FAMILIAR_OFFSET = LONGEST_WORD + 1;
const MARKERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CODE_OF_0 = 48;
const CODE_OF_CAPITAL_A = 65;
/** Every marker comes before this, and every lower-case letter of any script from it on. */
const CODE_OF_A = 97;

export function isValidWord({ alphabet }: Letters, word: string): boolean {
  const fits = typeof word === "string" && word.length >= SHORTEST_WORD && word.length <= LONGEST_WORD;
  return fits && wordPattern(alphabet).test(word);
}

/** Throws an `InputError` that names the first word which cannot be packed. */
export function checkWords(language: Language, list: Iterable<string>): string[] {
  if (typeof list?.[Symbol.iterator] !== "function") throw new InputError("the words must be a list");
  return Array.from(list, (word) => {
    if (isValidWord(language, word)) return word;
    const known = language.alphabet === A_TO_Z ? "from a to z" : `among ${language.alphabet}`;
    throw new InputError(`${quote(word)} is not ${SHORTEST_WORD} to ${LONGEST_WORD} letters ${known}`);
  });
}

/** The same words are two lexicons if they are in two languages, or if a board's `q` spells them differently. */
function idOf({ code, plainQ }: Language, listing: string): string {
  return fingerprint(code === DEFAULT_LANGUAGE ? listing : `${code}${plainQ ? "+q" : ""} ${listing}`);
}

/** Packs valid words. Familiar words are accepted too, and without a familiar list every word is familiar. */
export function packWords(
  language: Language,
  accepted: Iterable<string>,
  familiar?: Iterable<string>,
): string {
  const familiarWords = familiar && new Set(familiar);
  const sorted = [...accepted, ...(familiarWords ?? [])].sort();
  return packInOrder(language, sorted.length, (add) => {
    for (const word of sorted) add(word, familiarWords?.has(word) ?? true);
  });
}

/** Packs up to `most` words, which `list` adds in sorted order. A repeated word is passed over. */
export function packInOrder(language: Language, most: number, list: (add: WordVisitor) => void): string {
  checkLanguage(language);
  // The listing is built as character codes, because a string for each word would keep the garbage collector busy.
  const codes = new Uint16Array(most * (LONGEST_WORD + 1));
  let length = 0;
  let previous = "";
  list((word, familiar) => {
    if (word === previous) return;
    let shared = 0;
    while (shared < previous.length && previous.charCodeAt(shared) === word.charCodeAt(shared)) shared++;
    codes[length++] = MARKERS.charCodeAt(previous.length - shared + (familiar ? FAMILIAR_OFFSET : 0));
    for (let index = shared; index < word.length; index++) codes[length++] = word.charCodeAt(index);
    previous = word;
  });
  const listing = textOf(codes.subarray(0, length));
  return `${MAGIC} ${PACKED_VERSION} ${idOf(language, listing)}\n${listing}`;
}

/** The codes go in pieces, as a call takes only so many arguments. */
function textOf(codes: Uint16Array): string {
  const PIECE = 8192;
  return Array.from({ length: Math.ceil(codes.length / PIECE) }, (_, piece): string =>
    Reflect.apply(String.fromCharCode, undefined, codes.subarray(piece * PIECE, (piece + 1) * PIECE)),
  ).join("");
}

/** Gives the lexicon's id, read without unpacking it. */
export function packedId(packed: string): string {
  return packed.slice(0, packed.indexOf("\n")).split(" ")[2] ?? "";
}

/** Writes a hexadecimal digit for each familiar word, in sorted order. It holds the flags from `EVERYDAY` on. */
export function markWords(familiar: readonly string[], flagsOf: (word: string) => number): string {
  return [...new Set(familiar)]
    .sort()
    .map((word) => MARKERS.charAt(flagsOf(word) / EVERYDAY))
    .join("");
}

/**
 * Builds the tree straight from the packed text, in two passes and with no string made for any word.
 * `marks` come from `markWords`. Without them, no word is everyday.
 */
export function unpackTree(
  language: Language,
  packed: string,
  marks: string = "",
): Omit<Lexicon, "labels" | "doubtful"> {
  const start = packed.indexOf("\n") + 1;
  const [magic, version, id] = packed.slice(0, start).trim().split(" ");
  if (magic !== MAGIC) throw new InputError("this is not a packed lexicon");
  if (version !== String(PACKED_VERSION)) throw new InputError("the packed lexicon needs a newer Wordgrid");
  const listing = packed.slice(start);
  if (idOf(language, listing) !== id) throw new InputError("the packed lexicon is damaged");
  const { alphabet } = language;
  const letters = Int8Array.from({ length: alphabet.charCodeAt(alphabet.length - 1) + 1 }, (_, code) =>
    alphabet.indexOf(String.fromCharCode(code)),
  );
  return { id, language, letters, ...growTree(listing, marks, letters) };
}

function markerAt(listing: string, index: number): number {
  const code = listing.charCodeAt(index);
  return code < CODE_OF_CAPITAL_A ? code - CODE_OF_0 : code - CODE_OF_CAPITAL_A + 10;
}

/** Gives the number of the first node at each depth. The last is one past the deepest level: the node count. */
function levelStarts(listing: string): Int32Array {
  const starts = new Int32Array(LONGEST_WORD + 2);
  let depth = 0;
  for (let index = 0; index < listing.length; index++) {
    if (listing.charCodeAt(index) < CODE_OF_A) depth -= markerAt(listing, index) % FAMILIAR_OFFSET;
    else (starts[++depth + 1] as number)++;
  }
  starts[1] = 1;
  for (let level = 2; level < starts.length; level++)
    (starts[level] as number) += starts[level - 1] as number;
  return starts;
}

/** Sorted words reach each level's nodes in order, so every level is filled from left to right. */
function growTree(listing: string, marks: string, letters: Int8Array): Pick<Lexicon, "size" | "tree"> {
  const nextNode = levelStarts(listing);
  const tree = new Int32Array(2 * (nextNode[LONGEST_WORD + 1] as number));
  const path = new Int32Array(LONGEST_WORD + 1).fill(ROOT);
  tree[2 * ROOT + 1] = (nextNode[1] as number) << FLAG_BITS;
  let size = 0;
  let familiar = 0;
  let depth = 0;
  for (let index = 0; index < listing.length; size++) {
    const marker = markerAt(listing, index++);
    depth -= marker % FAMILIAR_OFFSET;
    for (; index < listing.length && listing.charCodeAt(index) >= CODE_OF_A; index++) {
      (tree[2 * (path[depth] as number)] as number) |= 1 << (letters[listing.charCodeAt(index)] as number);
      const node = (nextNode[++depth] as number)++;
      path[depth] = node;
      tree[2 * node + 1] = (nextNode[depth + 1] as number) << FLAG_BITS;
    }
    let flags = WORD;
    if (marker >= FAMILIAR_OFFSET) flags |= FAMILIAR | (marks ? markerAt(marks, familiar++) * EVERYDAY : 0);
    (tree[2 * (path[depth] as number) + 1] as number) |= flags;
  }
  return { size, tree };
}
