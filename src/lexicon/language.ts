/** Describes a language as the games see it. It is plain data, so it can be sent to a thread or written into a page. */
import { InputError } from "../core/input-error.ts";

export interface Language {
  /** The code has two or three letters, such as `en`. */
  readonly code: string;
  /** The alphabet has up to 32 lower-case letters, in the order of their character codes. */
  readonly alphabet: string;
  /** In Cheatle `q` is the QU tile, unless this says that it is a letter like any other. */
  readonly plainQ?: true;
  /** This tells what other letters are read as, beyond losing their accents. */
  readonly folding: Readonly<Record<string, string>>;
  /** Each of Cheatle's sixteen dice is written as its six faces. */
  readonly dice: readonly string[];
  /** Cheatle's tiles are grouped by value, from those worth 1 up to those worth 5. */
  readonly values: readonly string[];
  readonly promises: Promises;
}

/** This much of a language is enough to read a word. */
export type Letters = Pick<Language, "alphabet" | "folding"> & Casing;

type Casing = Partial<Pick<Language, "code">>;

/** A language or a Cheatle tells by this much which tiles spell a word. */
export type Tiling = Pick<Language, "plainQ">;

/** These figures of the promises in docs/rules.md depend on a language's words. */
export interface Promises {
  /** A Cheatle board has at least this many familiar words. */
  readonly familiarWords: number;
  /** A Griddle's size sets its fewest and its most words. */
  readonly griddleWords: Readonly<Record<number, readonly [fewest: number, most: number]>>;
  /** A Cheatle's top words may have only a few of each of these inflected endings. */
  readonly variedEndings: readonly string[];
  /** At most this many of a Cheatle's top words may be inflections. */
  readonly mostInflections: number;
}

/** A puzzle, a save, a route or a result that names no language is in this one. */
export const DEFAULT_LANGUAGE = "en";

/** These Latin letters have no accent to lose, and are read so wherever they are not tiles. */
export const LATIN_FOLDING: Language["folding"] = { æ: "ae", œ: "oe", ß: "ss", ø: "o", ł: "l", đ: "d" };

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

/** Case goes by the language, as Turkish pairs I with ı and İ with i. Invisible characters are dropped. */
export function lowerCase({ code = DEFAULT_LANGUAGE }: Casing, text: string): string {
  return text
    .normalize("NFKC")
    .toLocaleLowerCase(code)
    .replace(/\p{Cf}/gu, "");
}

export function upperCase({ code = DEFAULT_LANGUAGE }: Casing, text: string): string {
  return text.toLocaleUpperCase(code);
}

/** Gives a letter with each of its accents alone: Vietnamese ậ gives ạ and â. */
export function withOneAccent(letter: string): string[] {
  const [base, ...accents] = letter.normalize("NFD");
  return accents.map((accent) => (base + accent).normalize("NFC"));
}

/** Gives text in lower case, with no accents but those of the alphabet's own letters: Café is cafe in English. */
export function foldLetters(language: Letters, text: string): string {
  const { alphabet, folding } = language;
  const isTile = (form: string): boolean => form.length === 1 && alphabet.includes(form);
  return lowerCase(language, text)
    .normalize("NFD")
    .replace(/\P{M}?\p{M}+|\P{ASCII}|['`]/gu, (marked) => {
      const whole = marked.normalize("NFC");
      if (isTile(whole)) return whole;
      const bare = marked.replace(/\p{M}/gu, "");
      return withOneAccent(marked).find(isTile) ?? folding[whole] ?? folding[bare] ?? bare;
    });
}

/** Also folds a Turkish keyboard's dotless i to i. Lists are not read so, as their ids would change. */
export function foldTyping(language: Language, text: string): string {
  const folded = foldLetters(language, text);
  return language.alphabet.includes("ı") ? folded : folded.replaceAll("ı", "i");
}
