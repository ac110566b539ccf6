/** Finds the language of a host's own lists. */
import { InputError, quote } from "../../core/input-error.ts";
import { builtInLanguage } from "../../languages/built-in.ts";
import { apostrophesOf, chooseLetters, deriveLanguage, MOST_LOST } from "../../languages/tiles.ts";
import { type Language, lowerCase } from "../../lexicon/language.ts";
import type { ListText } from "./layouts.ts";
import { readSomeWords } from "./word-list.ts";

/** In these languages every noun has a capital, so a capital does not mark a name. */
export const CAPITALISES_NOUNS: readonly string[] = ["de", "lb", "gsw", "nds"];

/** Gives the language in which to read a host's lists. A built-in language keeps its own tiles. */
export function languageFor(
  code: string,
  acceptedLists: readonly ListText[],
  familiarLists: readonly ListText[] = [],
): Language {
  const builtIn = builtInLanguage(code)?.editions[0].language;
  if (builtIn) return builtIn;
  const accepted = acceptedLists.flatMap((list) => wordsAsWritten(code, list));
  if (familiarLists.length === 0) return deriveLanguage(code, accepted);
  const familiar = familiarLists.flatMap((list) => wordsAsWritten(code, list));
  return deriveLanguage(code, familiar, chooseLetters(code, [...accepted, ...familiar]));
}

/** Reads a list with all of its own letters for an alphabet, so that none is folded yet. */
function wordsAsWritten(code: string, list: ListText): readonly string[] {
  const { text } = list;
  const folding = apostrophesOf(code);
  const characters = [...new Set(lowerCase({ code }, text))];
  const alphabet = characters.filter(
    (character) => character.length === 1 && /\p{L}/u.test(character) && !(character in folding),
  );
  refuseLooseMarks(text);
  return readSomeWords({ code, alphabet: alphabet.join(""), folding }, list).words;
}

/** Thai and the Indian scripts write vowels as marks, which folding would throw away. */
function refuseLooseMarks(text: string): void {
  const SAMPLE = 200_000;
  const words = text.slice(0, SAMPLE).match(/[\p{L}\p{M}]+/gu) ?? [];
  const marked = words.filter((word) => /(?!\p{Script=Inherited})\p{M}/u.test(word));
  if (marked.length <= words.length * MOST_LOST) return;
  throw new InputError(
    `the word list's script will not fit on tiles: words such as ${quote(marked[0])} have signs that join their letters`,
  );
}
