/** Once a host's own list has been planned, a change to it makes a new edition, as with a built-in language. */
import type { Day } from "../../core/day.ts";
import { InputError } from "../../core/input-error.ts";
import { itemsOf } from "../../core/text.ts";
import { type Almanac, wholeLexiconOf } from "../../languages/almanac.ts";
import { type Edition, type Editions, newestOf } from "../../languages/editions.ts";
import { ownAlmanac } from "../../languages/own-words.ts";
import { familiarWords, listWords } from "../../lexicon/lexicon.ts";
import { unpackTree } from "../../lexicon/pack.ts";
import { differenceOf } from "../../lexicon/words.ts";
import type { PlannedList } from "./plan-file.ts";

export function listOf({ editions, words: { packed, differences } }: Almanac): PlannedList {
  const { alphabet, dice, values, plainQ } = editions[0].language;
  return {
    tiles: { alphabet, dice: [...dice], values: [...values], plainQ },
    editions: editions.map(({ number, firstDay, lexicon }) => ({ number, firstDay, lexicon })),
    packed,
    differences,
  };
}

export function isAsPlanned(own: Almanac, list: PlannedList): boolean {
  return own.words.packed === list.packed;
}

/** Gives the almanac that was planned. Its tiles keep their values, which another list would have derived otherwise. */
export function plannedAlmanac(own: Almanac, list: PlannedList): Almanac {
  const language = { ...own.editions[0].language, plainQ: undefined, ...list.tiles };
  const { labels } = own.words;
  const tree = isAsPlanned(own, list)
    ? undefined
    : { ...wholeLexiconOf(own), ...unpackTree(language, list.packed) };
  const planned = tree
    ? ownAlmanac(
        language,
        labels,
        listWords(tree).map(({ word }) => word),
        familiarWords(tree),
      )
    : own;
  const slurs = itemsOf(labels.slurs);
  const editions = list.editions.map((edition): Edition => {
    const changed = itemsOf(list.differences[edition.lexicon] ?? "").map((item) => item.slice(1));
    const withheld = [
      ...itemsOf(newestOf(planned.editions).withheld),
      ...changed.filter((word) => slurs.includes(word)),
    ];
    return { language, ...edition, withheld: withheld.join(" ") };
  });
  return {
    ...planned,
    editions: editions as readonly Edition[] as Editions,
    words: { ...planned.words, differences: list.differences },
  };
}

/** Gives the list that has a host's new words from a day on. An edition that has not begun is dropped. */
export function withNewWords(own: Almanac, list: PlannedList, from: Day, file: string): PlannedList {
  const { language, lexicon } = newestOf(own.editions);
  if (language.alphabet !== list.tiles.alphabet)
    throw new InputError(
      `the word list now has other letters than ${list.tiles.alphabet}, which ${file} was planned with: ` +
        "put the list back, or delete that file to start afresh with other boards and empty standings",
    );
  const planned = plannedAlmanac(own, list);
  const begun = planned.editions.filter(({ firstDay }, place) => place < 2 || firstDay < from);
  const newest = listWords(wholeLexiconOf(own));
  const differences = begun
    .filter((edition) => edition.lexicon !== lexicon)
    .map((edition) => [edition.lexicon, differenceOf(listWords(wholeLexiconOf(planned, edition)), newest)]);
  const editions = list.editions.slice(0, begun.length);
  if (editions.at(-1)?.lexicon !== lexicon)
    editions.push({ number: editions.length + 1, firstDay: from, lexicon });
  return {
    tiles: list.tiles,
    editions,
    packed: own.words.packed,
    differences: Object.fromEntries(differences),
  };
}
