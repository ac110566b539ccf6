/** A language's words as plain data: its newest lexicon, and each earlier one as a difference from that. */
import { InputError } from "../core/input-error.ts";
import { itemsOf } from "../core/text.ts";
import type { Language } from "./language.ts";
import { type Entry, type Labels, type Lexicon, listWords } from "./lexicon.ts";
import { packedId, packWords, unpackTree } from "./pack.ts";

export interface Words {
  /** The newest lexicon, from `packWords`. */
  readonly packed: string;
  /** The flags of its familiar words, from `markWords`. */
  readonly marks: string;
  readonly doubtful: string;
  readonly labels: Labels;
  /** What `differenceOf` gives for each earlier lexicon, by that lexicon's id. */
  readonly differences: Readonly<Record<string, string>>;
}

/** In a difference, each word has one of these before it to say what it was in the earlier lexicon. */
const [ABSENT, RARE, FAMILIAR] = ["-", "+", "*"];

/** Unpacks the newest lexicon, or an earlier one by its id. An earlier one only solves, so it has no everyday grade. */
export function unpackLexicon(
  language: Language,
  words: Words,
  id: string = packedId(words.packed),
): Lexicon {
  const { packed, marks, doubtful, labels, differences } = words;
  const newest = { ...unpackTree(language, packed, marks), labels, doubtful };
  if (id === newest.id) return newest;
  const earlier = { ...newest, ...unpackTree(language, packEarlier(newest, differences[id] ?? "")) };
  if (earlier.id !== id) throw new InputError(`the words of lexicon ${id} are missing or damaged`);
  return earlier;
}

function packEarlier(newest: Lexicon, difference: string): string {
  const changed = new Map(itemsOf(difference).map((item) => [item.slice(1), item.charAt(0)]));
  const [rare, familiar]: [string[], string[]] = [[], []];
  for (const entry of listWords(newest))
    if (!changed.has(entry.word)) (entry.familiar ? familiar : rare).push(entry.word);
  for (const [word, grade] of changed) if (grade !== ABSENT) (grade === RARE ? rare : familiar).push(word);
  return packWords(newest.language, rare, familiar);
}

/** Lists the words whose grade was another in the earlier lexicon, one a line. */
export function differenceOf(earlier: readonly Entry[], newest: readonly Entry[]): string {
  const gradesIn = (entries: readonly Entry[]): Map<string, string> =>
    new Map(entries.map(({ word, familiar }) => [word, familiar ? FAMILIAR : RARE]));
  const [before, after] = [gradesIn(earlier), gradesIn(newest)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((word) => before.get(word) !== after.get(word))
    .sort()
    .map((word) => `${before.get(word) ?? ABSENT}${word}\n`)
    .join("");
}
