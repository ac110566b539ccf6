/** Turns a maker's words into tiles, or says why one cannot be used. */
import type { BoardOfWords } from "../cheatle/make/boards.ts";
import { isCheatleWord, MOST_TILES_IN_A_WORD, tilesOf } from "../cheatle/tiles.ts";
import { quote } from "../core/input-error.ts";
import { type Language, lowerCase } from "../lexicon/language.ts";
import { SHORTEST_WORD } from "../lexicon/lexicon.ts";
import { LONGEST_SPELLING, lettersOfName, type MadeBoard, MOST_MADE_WORDS } from "./made.ts";

export interface Row {
  /** This is the word as it was typed, such as `Mary-Zoë` or `un lapin`. */
  readonly typed: string;
  readonly clue: string;
}

export type WordProblem =
  "too-short" | "too-long" | "lone-q" | "digit" | "not-a-letter" | "too-many" | "repeat" | "same-tiles";

export interface MakersWord extends Row {
  /** This is the word as it is played, such as `maryzoe`. */
  readonly word: string;
  readonly problem?: WordProblem;
  /** For `not-a-letter`, this is the character at fault. */
  readonly character?: string;
}

/** This limit is far above 30 words with their clues. */
export const LONGEST_WORDS_TEXT = 5000;

/** A list may be in another language than its page, so the articles of all four are known. */
const ARTICLE =
  /^\s*(?:(?:an?|the|to|el|l[ae]s?|los|un[ae]?|un[oa]s|des|du|der|die|das|eine?)\s+|l['’])(?=\p{L})/iu;
/** Los Angeles is a name, while Der Hund is a noun. */
const NAME = /^\s*(?!D(?:er|ie|as) |Eine? )\p{Lu}\p{Ll}*[ '’]\p{Lu}\p{Ll}/u;

export function withoutArticle(typed: string): string {
  return NAME.test(typed) ? typed : typed.replace(ARTICLE, "");
}

/** Gives each row its tiles or its problem. `traced` gives the part of what was typed that is to be traced. */
export function checkRows(
  language: Language,
  rows: readonly Row[],
  traced: (typed: string) => string = withoutArticle,
): MakersWord[] {
  /** This maps each word to its spelling as it was first typed. */
  const seen = new Map<string, string | undefined>();
  let usable = 0;
  return rows.map(({ typed, clue }): MakersWord => {
    const word = lettersOfName(language, traced(typed));
    const entry = { typed, word, clue };
    const character = [...word].find((letter) => !language.alphabet.includes(letter));
    if (/\d/.test(word)) return { ...entry, problem: "digit" };
    if (character) return { ...entry, problem: "not-a-letter", character };
    if (word.length < SHORTEST_WORD) return { ...entry, problem: "too-short" };
    if (tilesOf(word, language).length > MOST_TILES_IN_A_WORD) return { ...entry, problem: "too-long" };
    if (!isCheatleWord(word, language)) return { ...entry, problem: "lone-q" };
    if (seen.has(word))
      return { ...entry, problem: seen.get(word) === spellingOf(language, typed) ? "repeat" : "same-tiles" };
    seen.set(word, spellingOf(language, typed));
    return ++usable > MOST_MADE_WORDS ? { ...entry, problem: "too-many" } : entry;
  });
}

/** Gives a board with the clue and the spelling that the maker gave each of its words. */
export function withEntries(
  language: Language,
  board: BoardOfWords,
  entries: readonly MakersWord[],
): MadeBoard {
  const own = board.top.map((word) => entries.find((entry) => entry.word === word));
  return {
    ...board,
    clues: own.map((entry) => (entry ? withoutAnswer(language, entry) : "")),
    spellings: board.top.map((word, place) => spellingOf(language, own[place]?.typed ?? word) ?? word),
  };
}

/** An example sentence would give its word away. A shorter clue may be a translation, as `the train` is of `le train`. */
function withoutAnswer(language: Language, { word, clue }: MakersWord): string {
  if (clue.trim().split(/\s+/).length < 3) return clue;
  return clue.replace(/[\p{L}\p{M}]+/gu, (part) => (lettersOfName(language, part) === word ? "___" : part));
}

/** Gives the letters as they were typed, with one space, hyphen or apostrophe wherever any stood between them. */
export function spellingOf(language: Language, typed: string): string | undefined {
  const parts = lowerCase(language, typed).match(/[\p{L}\p{M}]+|[^\p{L}\p{M}]+/gu) ?? [];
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
    repeat: "is in the list already",
    "too-many": `is past the limit of ${MOST_MADE_WORDS} words`,
  };
  return problem && `${quote(typed)} ${reasons[problem]}`;
}
