/** Every recipe takes these edits and gives these lists. docs/words.md describes each edit. */
export const EDIT_NAMES = [
  "additions",
  "removals",
  "blocked",
  "obscene",
  "coarse",
  "innocent",
  "familiar-additions",
  "familiar-only",
  "familiar-removals",
] as const;
export type Edits = Readonly<Record<(typeof EDIT_NAMES)[number], readonly string[]>>;

/** Every list is in tiles, and sorted. */
export interface Lists {
  /** This maps each accepted word to its proper spelling. */
  readonly spellings: ReadonlyMap<string, string>;
  readonly familiar: readonly string[];
  readonly everyday: readonly string[];
  /** These everyday words are inflections. */
  readonly inflected: readonly string[];
  /** Tells how much an everyday word is used, on any scale. */
  usesOf(word: string): number;
  /** These accepted words only just count as familiar, or only just fail to. */
  readonly doubtful: readonly string[];
  readonly coarse: readonly string[];
  readonly obscene: readonly string[];
  readonly slurs: readonly string[];
}
