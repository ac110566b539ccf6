/** Makes an almanac of somebody's own word lists. */
import { FIRST_DAY } from "../core/day.ts";
import { itemsOf } from "../core/text.ts";
import type { Language } from "../lexicon/language.ts";
import { COMMON, EVERYDAY, INFLECTED, type Labels, listWords } from "../lexicon/lexicon.ts";
import { checkWords, markWords, packedId, packWords } from "../lexicon/pack.ts";
import { differenceOf } from "../lexicon/words.ts";
import { type Almanac, type LibraryLexicon, lexiconOf, libraryLexicon } from "./almanac.ts";
import { type Edition, newestOf } from "./editions.ts";
import { labels as englishLabels } from "./en/labels.generated.ts";
import { ENGLISH } from "./en/tiles.ts";

/**
 * The almanac has no calendar, so the dealer gives every day, in edition 2. Edition 1 stands for the boards that an
 * earlier dealer gave for the same words. It has no days unless the host has kept them, but its saves still open.
 */
export function ownAlmanac(
  language: Language,
  labels: Labels,
  accepted: Iterable<string>,
  familiar?: Iterable<string>,
): Almanac {
  const [all, known] = [checkWords(language, accepted), familiar && checkWords(language, familiar)];
  const packed = packWords(language, all, known);
  const slurs = new Set(itemsOf(labels.slurs));
  const withheld = [...new Set(all.concat(known ?? []).filter((word) => slurs.has(word)))].sort().join(" ");
  const edition = { language, firstDay: FIRST_DAY, lexicon: packedId(packed), withheld };
  return {
    editions: [
      { ...edition, number: 1 },
      { ...edition, number: 2 },
    ],
    words: { packed, marks: ownMarks(language, labels, known ?? all), doubtful: "", labels, differences: {} },
    calendar: "",
  };
}

/** Nothing is known of a host's words but their spelling, so all are of middling use, and an ending tells an inflection. */
function ownMarks({ promises }: Language, { slurs, obscene }: Labels, familiar: readonly string[]): string {
  const unfit = new Set(itemsOf(`${slurs} ${obscene}`));
  const looksInflected = (word: string): boolean =>
    promises.variedEndings.some((ending) => word.endsWith(ending));
  return markWords(familiar, (word) =>
    unfit.has(word) ? 0 : EVERYDAY | COMMON | (looksInflected(word) ? INFLECTED : 0),
  );
}

/** Builds an English lexicon from lower-case words, in any order. Without a familiar list, all are familiar. */
export function buildLexicon(words: Iterable<string>, familiar?: Iterable<string>): LibraryLexicon {
  return libraryLexicon(ownAlmanac(ENGLISH, englishLabels, words, familiar));
}

/** Gives a built-in language's accepted words with a host's familiar ones. Edition 1 has the accepted words that it had. */
export function withFamiliarWords(builtIn: Almanac, familiar: readonly string[]): Almanac {
  const [first] = builtIn.editions;
  const ownIn = (edition: Edition): Almanac => {
    const accepted = listWords(lexiconOf(builtIn, edition)).map(({ word }) => word);
    return ownAlmanac(first.language, builtIn.words.labels, accepted, familiar);
  };
  const newest = ownIn(newestOf(builtIn.editions));
  if (first.lexicon === newestOf(builtIn.editions).lexicon) return newest;
  const earlier = ownIn(first);
  const { lexicon } = earlier.editions[0];
  const difference = differenceOf(listWords(lexiconOf(earlier)), listWords(lexiconOf(newest)));
  return {
    editions: [{ ...first, lexicon }, newestOf(newest.editions)],
    words: { ...newest.words, differences: { [lexicon]: difference } },
    calendar: "",
  };
}
