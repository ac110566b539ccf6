/** Holds a language's words as plain data: its newest lexicon, and each earlier one as a difference from that. */
import { InputError } from "../core/input-error.ts";
import { itemsOf } from "../core/text.ts";
import type { Language } from "./language.ts";
import { type Entry, type Labels, type Lexicon, visitWords } from "./lexicon.ts";
import { packedId, packInOrder, unpackTree } from "./pack.ts";

export interface Words {
  /** `packWords` wrote the newest lexicon here. */
  readonly packed: string;
  /** `markWords` wrote the flags of its familiar words here. */
  readonly marks: string;
  readonly doubtful: string;
  readonly labels: Labels;
  /** `differenceOf` wrote one of these for each earlier lexicon, keyed by that lexicon's id. */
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

/** Both lists are sorted, so they are merged as they are read. Sorting them together took three times as long. */
function packEarlier(newest: Lexicon, difference: string): string {
  const changes = itemsOf(difference).map((item) => ({ grade: item.charAt(0), word: item.slice(1) }));
  return packInOrder(newest.language, newest.size + changes.length, (add) => {
    let next = 0;
    const addChangesUpTo = (last: string): void => {
      for (let change = changes[next]; change && change.word <= last; change = changes[++next])
        if (change.grade !== ABSENT) add(change.word, change.grade === FAMILIAR);
    };
    visitWords(newest, (word, familiar) => {
      addChangesUpTo(word);
      if (next === 0 || changes[next - 1]?.word !== word) add(word, familiar);
    });
    addChangesUpTo(changes.at(-1)?.word ?? "");
  });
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
