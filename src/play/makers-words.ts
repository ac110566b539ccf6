/** Turns a maker's words into tiles, or says why one cannot be used. */
import type { BoardOfWords } from "../cheatle/make/boards.ts";
import { isCheatleWord, MOST_TILES_IN_A_WORD, tilesOf } from "../cheatle/tiles.ts";
import { quote } from "../core/input-error.ts";
import { foldTyping, LATIN_FOLDING, type Language } from "../lexicon/language.ts";
import { SHORTEST_WORD } from "../lexicon/lexicon.ts";
import { LONGEST_SPELLING, type MadeBoard, MOST_MADE_WORDS } from "./made.ts";
import { type Entry, entriesIn, splitSpaced } from "./makers-text.ts";

export type WordProblem =
  "too-short" | "too-long" | "lone-q" | "digit" | "not-a-letter" | "too-many" | "heading" | "same-tiles";

export interface MakersWord extends Entry {
  /** This is the word as it is played, such as `maryzoe`. */
  readonly word: string;
  readonly problem?: WordProblem;
  /** For `not-a-letter`, this is the character at fault. */
  readonly character?: string;
}

/** This limit is far above 30 words with their clues. */
export const LONGEST_WORDS_TEXT = 5000;

/** Matches what names and sentences have between and around their letters, emoji included. */
const NOT_SPOKEN =
  /\ufe0f|\u200d|\p{Emoji_Modifier}|[\s\p{Extended_Pictographic}\p{Pd}'‘’ʼ`´"“”„«».:!?¡¿()]/gu;

/** Splits a text into its words, a line or a comma each. */
export function readMakersText(language: Language, text: string): MakersWord[] {
  const entries = entriesIn(text.slice(0, LONGEST_WORDS_TEXT));
  const lists = entries.map((entry) => splitSpaced(entry, 0));
  return check(language, lists.every(({ length }) => length > 1) ? lists.flat() : entries);
}

/** Reads a command's arguments, which a shell has split already. */
export function readMakersArguments(language: Language, texts: readonly string[]): MakersWord[] {
  return check(language, texts.flatMap(entriesIn));
}

/** Takes each text as one word. */
export function readMakersWords(language: Language, words: readonly string[]): MakersWord[] {
  return check(
    language,
    words.map((typed) => ({ typed, clue: "" })),
  );
}

function check(language: Language, entries: readonly Entry[]): MakersWord[] {
  /** This maps each word to its letters as they were first typed. */
  const seen = new Map<string, string>();
  // Names come from every language: Søren is SOREN wherever Ø is no tile.
  const folding = { ...LATIN_FOLDING, ...language.folding };
  let usable = 0;
  return entries.flatMap(({ typed, clue, isHeading }): MakersWord[] => {
    const spoken = typed.replace(NOT_SPOKEN, "");
    const letters = spoken.normalize("NFC").toUpperCase();
    const word = foldTyping({ ...language, folding }, spoken);
    const entry = { typed: typed.trim(), word, clue };
    // Before it is noted as seen, since a heading may be one of the words too.
    if (isHeading) return [{ ...entry, problem: "heading" }];
    if (entry.typed === "" || seen.get(word) === letters) return [];
    if (seen.has(word)) return [{ ...entry, problem: "same-tiles" }];
    seen.set(word, letters);
    const character = [...word].find((letter) => !language.alphabet.includes(letter));
    if (/\d/.test(word)) return [{ ...entry, problem: "digit" }];
    if (character) return [{ ...entry, problem: "not-a-letter", character }];
    if (word.length < SHORTEST_WORD) return [{ ...entry, problem: "too-short" }];
    if (tilesOf(word, language).length > MOST_TILES_IN_A_WORD) return [{ ...entry, problem: "too-long" }];
    if (!isCheatleWord(word, language)) return [{ ...entry, problem: "lone-q" }];
    return [++usable > MOST_MADE_WORDS ? { ...entry, problem: "too-many" } : entry];
  });
}

/** Gives a board with the clue and the spelling that the maker gave each of its words. */
export function withEntries(board: BoardOfWords, entries: readonly MakersWord[]): MadeBoard {
  const own = board.top.map((word) => entries.find((entry) => entry.word === word));
  return {
    ...board,
    clues: own.map((entry) => entry?.clue ?? ""),
    spellings: board.top.map((word, place) => spellingOf(own[place]?.typed ?? word) ?? word),
  };
}

/** Gives the letters as they were typed, with one space, hyphen or apostrophe wherever any stood between them. */
export function spellingOf(typed: string): string | undefined {
  const parts =
    typed
      .toLowerCase()
      .normalize("NFC")
      .match(/[\p{L}\p{M}]+|[^\p{L}\p{M}]+/gu) ?? [];
  const spelling = parts
    .map((part, place) => {
      if (/^[\p{L}\p{M}]/u.test(part)) return part;
      if (place === 0 || place === parts.length - 1) return "";
      return /\p{Pd}/u.test(part) ? "-" : /\s/.test(part) ? " " : /['‘’`´]/.test(part) ? "’" : "";
    })
    .join("");
  return spelling.length <= LONGEST_SPELLING ? spelling : undefined;
}

/** Tells why a word cannot be used, in the English of the library and the command line. */
export function whyUnusable({ typed, problem, character }: MakersWord): string | undefined {
  const reasons: Record<WordProblem, string> = {
    "too-short": `is too short: a word needs ${SHORTEST_WORD} letters`,
    "too-long": `is too long: a word may have ${MOST_TILES_IN_A_WORD} letters`,
    "lone-q": "has a Q with no U after it, and the tile is QU",
    digit: "has a digit, and tiles have only letters",
    "not-a-letter": `has ${quote(character)}, which is on no tile`,
    "same-tiles": "has the same tiles as an earlier word",
    heading: "is the heading of the list",
    "too-many": `is past the limit of ${MOST_MADE_WORDS} words`,
  };
  return problem && `${quote(typed)} ${reasons[problem]}`;
}
