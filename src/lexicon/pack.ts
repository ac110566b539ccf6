/**
 * The packed lexicon is ASCII text: the line `wordgrid-lexicon VERSION ID`, then the sorted words with
 * nothing between them. Each is written as its difference from the one before: the number of letters to
 * drop, as one digit or capital in base 36 with 18 added for a familiar word, then the letters to add.
 * Counting letters dropped rather than letters kept makes endings repeat exactly, which gzip rewards.
 * ID is the fingerprint of all that follows the first line, so it is the checksum too.
 */
import { fingerprint } from "../core/fingerprint.ts";
import { InputError, quote } from "../core/input-error.ts";
import { type Entry, LONGEST_WORD, SHORTEST_WORD } from "./lexicon.ts";

export const MAGIC = "wordgrid-lexicon";
export const PACKED_VERSION = 1;
export const FAMILIAR_OFFSET = LONGEST_WORD + 1;

const VALID_WORD = new RegExp(`^[a-z]{${SHORTEST_WORD},${LONGEST_WORD}}$`);

/** `entries` must be sorted, with no word twice. */
export function packEntries(entries: readonly Entry[]): string {
  let previous = "";
  const pieces = entries.map(({ word, familiar }) => {
    let shared = 0;
    while (shared < previous.length && previous.charCodeAt(shared) === word.charCodeAt(shared)) shared++;
    const marker = previous.length - shared + (familiar ? FAMILIAR_OFFSET : 0);
    previous = word;
    return marker.toString(36).toUpperCase() + word.slice(shared);
  });
  const body = pieces.join("");
  return `${MAGIC} ${PACKED_VERSION} ${fingerprint(body)}\n${body}`;
}

/** Familiar words are accepted too. Without a familiar list, every word is familiar. */
export function packWords(accepted: Iterable<string>, familiar?: Iterable<string>): string {
  const familiarWords = familiar && new Set(familiar);
  const sorted = [...accepted, ...(familiarWords ?? [])].sort();
  const entries: Entry[] = [];
  for (const word of sorted) {
    if (word === entries.at(-1)?.word) continue;
    if (!VALID_WORD.test(word)) {
      throw new InputError(`${quote(word)} is not ${SHORTEST_WORD} to ${LONGEST_WORD} letters from a to z`);
    }
    entries.push({ word, familiar: familiarWords?.has(word) ?? true });
  }
  return packEntries(entries);
}

/** The lexicon's id, read without unpacking it. */
export function packedId(packed: string): string {
  return packed.slice(0, packed.indexOf("\n")).split(" ")[2] ?? "";
}
