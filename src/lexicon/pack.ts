/**
 * The packed lexicon is ASCII text: the line `wordgrid-lexicon VERSION ID`, then the sorted words with
 * nothing between them. Each is written as its difference from the one before: the number of letters to
 * drop, as one digit or capital in base 36 with 18 added for a familiar word, then the letters to add.
 * Counting letters dropped rather than letters kept makes endings repeat exactly, which gzip rewards.
 * ID is the fingerprint of all that follows the first line, so it is the checksum too.
 */
import { decodeText } from "../core/decode-text.ts";
import { fingerprint } from "../core/fingerprint.ts";
import { InputError, quote } from "../core/input-error.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "./lexicon.ts";

export const MAGIC = "wordgrid-lexicon";
export const PACKED_VERSION = 1;
export const FAMILIAR_OFFSET = LONGEST_WORD + 1;

const MARKERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const VALID_WORD = new RegExp(`^[a-z]{${SHORTEST_WORD},${LONGEST_WORD}}$`);

export function isValidWord(word: string): boolean {
  return typeof word === "string" && VALID_WORD.test(word);
}

function wordsIn(list: Iterable<string>): string[] {
  if (typeof list?.[Symbol.iterator] !== "function") throw new InputError("the words must be a list");
  return Array.from(list, (word) => {
    if (isValidWord(word)) return word;
    throw new InputError(`${quote(word)} is not ${SHORTEST_WORD} to ${LONGEST_WORD} letters from a to z`);
  });
}

/** Familiar words are accepted too. Without a familiar list, every word is familiar. */
export function packWords(accepted: Iterable<string>, familiar?: Iterable<string>): string {
  const familiarWords = familiar && new Set(wordsIn(familiar));
  const sorted = [...wordsIn(accepted), ...(familiarWords ?? [])].sort();
  // Bytes, because a string for each word would keep the garbage collector busier than the sort.
  const bytes = new Uint8Array(sorted.length * (LONGEST_WORD + 1));
  let length = 0;
  let previous: string | undefined;
  for (const word of sorted) {
    if (word === previous) continue;
    let shared = 0;
    while (previous?.charCodeAt(shared) === word.charCodeAt(shared)) shared++;
    const dropped = (previous?.length ?? 0) - shared;
    bytes[length++] = MARKERS.charCodeAt(
      dropped + (familiarWords?.has(word) === false ? 0 : FAMILIAR_OFFSET),
    );
    for (let index = shared; index < word.length; index++) bytes[length++] = word.charCodeAt(index);
    previous = word;
  }
  const body = decodeText(bytes.subarray(0, length));
  return `${MAGIC} ${PACKED_VERSION} ${fingerprint(body)}\n${body}`;
}

/** The lexicon's id, read without unpacking it. */
export function packedId(packed: string): string {
  return packed.slice(0, packed.indexOf("\n")).split(" ")[2] ?? "";
}
