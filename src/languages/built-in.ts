/** Loads the languages that come with Wordgrid. */
import { InputError, quote } from "../core/input-error.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import { type Labels, NO_LABELS } from "../lexicon/lexicon.ts";
import {
  type Almanac,
  codeOf,
  type LibraryLexicon,
  libraryLexicon,
  type Offer,
  type Offers,
} from "./almanac.ts";
import { german } from "./de/language.ts";
import { english } from "./en/language.ts";
import { spanish } from "./es/language.ts";
import type { BuiltInLanguage } from "./folder.ts";
import { french } from "./fr/language.ts";

/** This is the one list of languages. Their words are in modules of their own, which load only when asked for. */
const BUILT_IN: readonly BuiltInLanguage[] = [english, spanish, french, german];

export const BUILT_IN_CODES: readonly string[] = BUILT_IN.map(codeOf);

export function builtInLanguage(code: string): BuiltInLanguage | undefined {
  return BUILT_IN[BUILT_IN_CODES.indexOf(code)];
}

function requireLanguage(code: string): BuiltInLanguage {
  const language = builtInLanguage(code);
  if (language) return language;
  throw new InputError(`${quote(code)} is not a built-in language: use ${BUILT_IN_CODES.join(", ")}`);
}

export function builtInOffers(codes: readonly string[] = BUILT_IN_CODES): Offers {
  return codes.map((code): Offer => ({ editions: requireLanguage(code).editions })) as [Offer, ...Offer[]];
}

const almanacs = new Map<string, Almanac>();

export async function loadAlmanac(code: string): Promise<Almanac> {
  const language = requireLanguage(code);
  const [{ words }, { calendar }] = await Promise.all([language.words(), language.calendar()]);
  const almanac = almanacs.get(code) ?? { editions: language.editions, words, calendar };
  almanacs.set(code, almanac);
  return almanac;
}

export async function almanacOf(offer: Offer): Promise<Almanac> {
  // A site's own editions name the words that it has withdrawn.
  return "words" in offer ? offer : { ...(await loadAlmanac(codeOf(offer))), ...offer };
}

/** Gives an offer's calendar without loading its words. */
export async function calendarOf(offer: Offer): Promise<string> {
  return ("calendar" in offer ? offer : await requireLanguage(codeOf(offer)).calendar()).calendar;
}

/** A language that is not built in has no labels. */
export async function loadLabels(code: string): Promise<Labels> {
  return (await builtInLanguage(code)?.labels())?.labels ?? NO_LABELS;
}

/** Gives the files of a language's proper spellings, by their paths in a site. */
export async function loadSpellings(code: string): Promise<ReadonlyMap<string, string>> {
  return new Map(Object.entries((await builtInLanguage(code)?.spellings?.())?.spellings ?? {}));
}

export async function spellingsOf(offer: Offer): Promise<ReadonlyMap<string, string>> {
  const { spellings } = offer as Partial<Almanac>;
  return spellings ? new Map(Object.entries(spellings)) : loadSpellings(codeOf(offer));
}

const lexicons = new Map<Almanac, LibraryLexicon>();

/** Gives a language's newest lexicon, which is loaded once. */
export async function loadLexicon(code: string = DEFAULT_LANGUAGE): Promise<LibraryLexicon> {
  const almanac = await loadAlmanac(code);
  const lexicon = lexicons.get(almanac) ?? libraryLexicon(almanac);
  lexicons.set(almanac, lexicon);
  return lexicon;
}
