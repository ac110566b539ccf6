/** Each language's folder gives one of these. All that is large is behind an `import()`, so only its users load it. */
import type { Language } from "../lexicon/language.ts";
import type { Labels } from "../lexicon/lexicon.ts";
import type { Words } from "../lexicon/words.ts";
import type { Edition, Editions } from "./editions.ts";

export interface BuiltInLanguage {
  readonly editions: Editions;
  readonly words: () => Promise<{ readonly words: Words }>;
  /** The fingerprint is that of the words, so that a site can name their file without loading them. */
  readonly labels: () => Promise<{ readonly labels: Labels; readonly wordsFingerprint: string }>;
  readonly calendar: () => Promise<{ readonly calendar: string }>;
  /** Loads the files of proper spellings by their paths, in a language where those differ from the tiles. */
  readonly spellings?: () => Promise<{ readonly spellings: Readonly<Record<string, string>> }>;
  readonly hasDefinitions?: true;
}

/** `rows` is the folder's `derived/editions.json`. */
export function editionsIn(language: Language, rows: readonly Omit<Edition, "language">[]): Editions {
  return rows.map((row) => ({ language, ...row })) as readonly Edition[] as Editions;
}
