/** What a language is to the games. It is plain data, so it can be sent to a thread or written into a page. */
import { InputError } from "../core/input-error.ts";

export interface Language {
  /** Such as `en`. */
  readonly code: string;
  /** Up to 32 lower-case letters, in the order of their character codes. In Cheatle, `q` is the QU tile. */
  readonly alphabet: string;
  /** What other letters are read as, beyond losing their accents. */
  readonly folding: Readonly<Record<string, string>>;
  /** Cheatle's sixteen dice, each as its six faces. */
  readonly dice: readonly string[];
  /** Cheatle's tiles in groups: those worth 1, those worth 2, and so on up to 5. */
  readonly values: readonly string[];
  /** What a dealt puzzle keeps to. */
  readonly promises: Promises;
}

/** As much of a language as it takes to read a word. */
export type Letters = Pick<Language, "alphabet" | "folding">;

/** The figures of the promises in docs/rules.md that depend on a language's words. */
export interface Promises {
  /** The fewest familiar words on a Cheatle board. */
  readonly familiarWords: number;
  /** The fewest and the most words of a Griddle, by its size. */
  readonly griddleWords: Readonly<Record<number, readonly [fewest: number, most: number]>>;
  /** The language's inflected endings, of which a Cheatle's top words may have only a few each. */
  readonly variedEndings: readonly string[];
  /** How many of a Cheatle's top words may be inflections. */
  readonly mostInflections: number;
}

/** The language of whatever names none: a puzzle, a save, a route or a result. */
export const DEFAULT_LANGUAGE = "en";

export const MOST_LETTERS = 32;

export function isLanguageCode(code: string): boolean {
  return /^[a-z]{2,3}$/.test(code);
}

/** Throws unless the solver and the dice can use the language. */
export function checkLanguage({ code, alphabet, dice, values }: Language): void {
  const sorted = (letters: Iterable<string>): string => [...letters].sort().join("");
  const faults = {
    "a code of two or three letters": !isLanguageCode(code),
    [`up to ${MOST_LETTERS} lower-case letters, sorted`]:
      alphabet.length > MOST_LETTERS ||
      !/^[\p{Ll}\p{Lo}]+$/u.test(alphabet) ||
      sorted(new Set(alphabet.split(""))) !== alphabet,
    "sixteen dice with six of its letters each":
      dice.length !== 16 ||
      dice.some((die) => die.length !== 6 || [...die].some((face) => !alphabet.includes(face))),
    "one value from 1 to 5 for each letter": values.length > 5 || sorted(values.join("")) !== alphabet,
  };
  const [lacking] = Object.entries(faults).find(([, broken]) => broken) ?? [];
  if (lacking) throw new InputError(`a language needs ${lacking}`);
}

/** Lower case, with no accents but those of the alphabet's own letters: Café is cafe in English. */
export function foldLetters({ alphabet, folding }: Letters, text: string): string {
  const lower = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "");
  return lower.replace(/\P{M}?\p{M}+|\P{ASCII}/gu, (marked) => {
    const whole = marked.normalize("NFC");
    const bare = marked.replace(/\p{M}/gu, "");
    return whole.length === 1 && alphabet.includes(whole) ? whole : (folding[whole] ?? folding[bare] ?? bare);
  });
}

/** As `foldLetters`, and a Turkish keyboard's dotless i is an i. Lists are not read so, as their ids would change. */
export function foldTyping(language: Language, text: string): string {
  const folded = foldLetters(language, text);
  return language.alphabet.includes("ı") ? folded : folded.replaceAll("ı", "i");
}
