/** The editions that come with Wordgrid, and lexicons of other people's words. */
import { FIRST_DAY } from "../core/day.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { packedId, packWords } from "../lexicon/pack.ts";
import { type Edition, lexiconOf, type PackedEdition } from "./editions.ts";
import { ENGLISH, FIRST_PROMISES } from "./english.ts";

export const FIRST_EDITION: Edition = {
  language: ENGLISH,
  number: 1,
  firstDay: FIRST_DAY,
  lexicon: "690e4c28",
  promises: FIRST_PROMISES,
};

/**
 * Each edition's words are a module of their own, so Node reads them only when asked, and a bundler splits
 * them off with no asset handling.
 */
const EDITIONS = [{ edition: FIRST_EDITION, words: () => import("./english-1.generated.ts") }] as const;

export async function loadEditions(): Promise<[first: PackedEdition, ...PackedEdition[]]> {
  const loading = EDITIONS.map(async ({ edition, words }) => ({
    ...edition,
    packed: (await words()).packed,
  }));
  return (await Promise.all(loading)) as [PackedEdition, ...PackedEdition[]];
}

export function isBuiltIn({ lexicon }: Edition): boolean {
  return EDITIONS.some(({ edition }) => edition.lexicon === lexicon);
}

/** A host's own words, which take the place of every edition. */
export function ownEdition(accepted: Iterable<string>, familiar?: Iterable<string>): PackedEdition {
  const packed = packWords(ENGLISH, accepted, familiar);
  return { ...FIRST_EDITION, lexicon: packedId(packed), packed };
}

let firstLexicon: Promise<Lexicon> | undefined;

/** The lexicon of English edition 1, loaded once. */
export function loadLexicon(): Promise<Lexicon> {
  firstLexicon ??= loadEditions().then(([first]) => lexiconOf(first));
  return firstLexicon;
}

/** Builds an English lexicon from lower-case words, in any order. Without a familiar list, all are familiar. */
export function buildLexicon(words: Iterable<string>, familiar?: Iterable<string>): Lexicon {
  return lexiconOf(ownEdition(words, familiar));
}
