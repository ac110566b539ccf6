import { hash } from "../core/hash.ts";

export type PartOfSpeech =
  | "noun"
  | "verb"
  | "adjective"
  | "adverb"
  | "pronoun"
  | "determiner"
  | "preposition"
  | "conjunction"
  | "interjection";

export interface Definition {
  /** The headword is the dictionary form, such as LOCKER for LOCKERS. */
  readonly headword: string;
  readonly partOfSpeech: PartOfSpeech;
  readonly meaning: string;
}

/** An entry is a word's own sense, or the sense of its headword, or the name of its headword in the same file. */
export type DefinitionEntry = readonly [PartOfSpeech, meaning: string, headword?: string] | string;
export type DefinitionFile = Readonly<Record<string, DefinitionEntry>>;

const FILE_COUNT = 512;

/** Files are chosen by a word's beginning, so that most inflections sit beside their headword. */
export function definitionPath(word: string): string {
  return `definitions/${hash(word.slice(0, 4)) % FILE_COUNT}.json`;
}

export function lookUp(file: DefinitionFile, word: string): Definition | undefined {
  const entry = Object.hasOwn(file, word) ? file[word] : undefined;
  if (entry === undefined) return undefined;
  if (typeof entry === "string") return lookUp(file, entry);
  const [partOfSpeech, meaning, headword = word] = entry;
  return { headword, partOfSpeech, meaning };
}

/** Gives a word's page in its language's own Wiktionary, whose titles are proper spellings. */
export function wiktionaryUrl(code: string, spelling: string): string {
  return `https://${code}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`;
}
