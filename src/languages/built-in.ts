/** The languages that come with Wordgrid, and lexicons of other people's words. */
import { InputError, quote } from "../core/input-error.ts";
import { DEFAULT_LANGUAGE, type Language } from "../lexicon/language.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { packedId, packWords } from "../lexicon/pack.ts";
import { german } from "./de/language.ts";
import {
  type BuiltInLanguage,
  type Edition,
  type Labels,
  lexiconOf,
  type PackedEdition,
} from "./editions.ts";
import { english, FIRST_EDITION } from "./en/language.ts";
import { ENGLISH, firstPromises } from "./english.ts";
import { spanish } from "./es/language.ts";
import { french } from "./fr/language.ts";

/** The one list of languages. Their words are in modules of their own, which load only when asked for. */
const BUILT_IN: readonly BuiltInLanguage[] = [english, spanish, french, german];

export const BUILT_IN_CODES: readonly string[] = BUILT_IN.map(({ editions }) => editions[0].language.code);

export function builtInLanguage(code: string): BuiltInLanguage | undefined {
  return BUILT_IN[BUILT_IN_CODES.indexOf(code)];
}

export async function loadEditions(
  code: string = DEFAULT_LANGUAGE,
): Promise<[first: PackedEdition, ...PackedEdition[]]> {
  const language = builtInLanguage(code);
  if (!language) {
    throw new InputError(`${quote(code)} is not a built-in language: use ${BUILT_IN_CODES.join(", ")}`);
  }
  const loading = language.editions.map(async (edition) => ({
    ...edition,
    packed: (await (language.words[edition.number - 1] as BuiltInLanguage["words"][number])()).packed,
  }));
  return (await Promise.all(loading)) as [PackedEdition, ...PackedEdition[]];
}

const loadedLabels = new Map<string, Labels>();

export async function loadLabels(code: string): Promise<Labels> {
  const labels = await builtInLanguage(code)?.labels();
  if (labels) loadedLabels.set(code, labels);
  return labelsOf(code);
}

/** For callers that cannot wait: `loadLexicon` has loaded its language's. A host's own language has none. */
export function labelsOf(code: string): Labels {
  return loadedLabels.get(code) ?? { slurs: "", blockedSlurs: "", coarse: "" };
}

/** The files of a language's proper spellings, by their paths in a site. */
export async function loadSpellings(code: string): Promise<ReadonlyMap<string, string>> {
  return new Map(Object.entries((await builtInLanguage(code)?.spellings?.())?.spellings ?? {}));
}

export function isBuiltIn({ language, lexicon }: Edition): boolean {
  return builtInLanguage(language.code)?.editions.some((edition) => edition.lexicon === lexicon) ?? false;
}

/** A host's own words, which take the place of every edition of their language. */
export function ownEdition(
  accepted: Iterable<string>,
  familiar?: Iterable<string>,
  language: Language = ENGLISH,
): PackedEdition {
  const packed = packWords(language, accepted, familiar);
  return { ...FIRST_EDITION, language, promises: firstPromises(language), lexicon: packedId(packed), packed };
}

const firstLexicons = new Map<string, Promise<Lexicon>>();

/** The lexicon of a language's edition 1, loaded once. */
export function loadLexicon(code: string = DEFAULT_LANGUAGE): Promise<Lexicon> {
  const lexicon =
    firstLexicons.get(code) ??
    Promise.all([loadEditions(code), loadLabels(code)]).then(([[first]]) => lexiconOf(first));
  if (builtInLanguage(code)) firstLexicons.set(code, lexicon);
  return lexicon;
}

/** Builds an English lexicon from lower-case words, in any order. Without a familiar list, all are familiar. */
export function buildLexicon(words: Iterable<string>, familiar?: Iterable<string>): Lexicon {
  return lexiconOf(ownEdition(words, familiar));
}
