/** An edition is all that decides a language's dailies from some day on. Changing any of it needs a new one. */
import type { Day } from "../core/day.ts";
import { DEFAULT_LANGUAGE, type Language, type Promises } from "../lexicon/language.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { unpackLexicon } from "../lexicon/pack.ts";

export interface Edition {
  readonly language: Language;
  /** From 1, within its language. */
  readonly number: number;
  readonly firstDay: Day;
  /** The id of its lexicon. */
  readonly lexicon: string;
  readonly promises: Promises;
}

/** An edition with its words. */
export interface PackedEdition extends Edition {
  readonly packed: string;
}

/** The words that the pages treat apart, with spaces between. No edition depends on them. */
export interface Labels {
  /** Slurs that the built-in lexicon holds. */
  readonly slurs: string;
  /** Slurs that it does not hold, but a host's own list may. */
  readonly blockedSlurs: string;
  /** Words that score, but get no praise. */
  readonly coarse: string;
}

/** What a language's folder gives. All that is large is behind an `import()`, so only its users load it. */
export interface BuiltInLanguage {
  /** In the language itself. */
  readonly name: string;
  /** Oldest first. */
  readonly editions: readonly [Edition, ...Edition[]];
  /** Each edition's packed lexicon, in the same order. */
  readonly words: readonly (() => Promise<{ readonly packed: string }>)[];
  readonly labels: () => Promise<Labels>;
  readonly spellings?: () => Promise<{ readonly spellings: Readonly<Record<string, string>> }>;
}

/** How a puzzle, a link or a result names an edition. */
export interface EditionName {
  readonly day: Day;
  readonly language?: string | undefined;
  /** If left out, the newest that had begun by that day. */
  readonly edition?: number | undefined;
}

/** `editions` has each language's oldest first. An edition still deals the days after a newer one has begun. */
export function findEdition<Row extends Edition>(
  editions: readonly Row[],
  name: EditionName,
): Row | undefined {
  return editions.findLast(
    ({ language, number, firstDay }) =>
      language.code === (name.language ?? DEFAULT_LANGUAGE) &&
      (number === 1 || firstDay <= name.day) &&
      number === (name.edition ?? number),
  );
}

const unpacked = new WeakMap<PackedEdition, Lexicon>();

/** Each edition is unpacked once, when it is first needed. */
export function lexiconOf(edition: PackedEdition): Lexicon {
  const lexicon = unpacked.get(edition) ?? unpackLexicon(edition.language, edition.packed);
  unpacked.set(edition, lexicon);
  return lexicon;
}
