/** Describes a puzzle that a player made from their own words, and gives the game on each of its boards. */
import type { BoardOfWords } from "../cheatle/make/boards.ts";
import type { CheatlePuzzle, CheatleWord } from "../cheatle/puzzle.ts";
import { solveCheatle } from "../cheatle/solve.ts";
import { wordValue } from "../cheatle/tiles.ts";
import { gridFromPrinted } from "../core/grid.ts";
import { fingerprint } from "../core/hash.ts";
import { InputError } from "../core/input-error.ts";
import { sum } from "../core/numbers.ts";
import { foldTyping, LATIN_FOLDING, type Language } from "../lexicon/language.ts";
import { type Lexicon, unfitForChildren } from "../lexicon/lexicon.ts";
import { withoutWords } from "./puzzle.ts";

export const MOST_MADE_WORDS = 30;
/** These lengths are in UTF-16 units, as a form's field counts them. */
export const LONGEST_TITLE = 60;
export const LONGEST_CLUE = 60;
export const LONGEST_SPELLING = 40;
export const LONGEST_MESSAGE = 500;
export const LONGEST_CLOCK_SECONDS = 3600;

export interface MadeBoard extends BoardOfWords {
  /** Each word has a clue, which may be empty. */
  readonly clues: readonly string[];
  /** Each word is spelled here as it was written. With no spellings, each is just its tiles. */
  readonly spellings?: readonly string[];
}

/** A set is all that a maker chose, and all that a link carries. The boards are played one after another. */
export interface MadeSet {
  readonly language: string;
  readonly title: string;
  readonly message: string;
  /** Each board gets this much time, where 0 means no limit. */
  readonly seconds: number;
  /** The words are shown as a bank to choose from, which helps learners. */
  readonly bank?: true;
  readonly boards: readonly MadeBoard[];
}

/** Gives the game on one board of a set, counted from 0. An obscene word is no word there, unless it is the maker's. */
export function madePuzzle(lexicon: Lexicon, set: MadeSet, index: number): CheatlePuzzle {
  const solved = solveCheatle(lexicon, gridFromPrinted(boardAt(set, index).board));
  const puzzle = withMakersWords(solved, lexicon.language, set, index);
  return withoutWords(puzzle, unfitForChildren(lexicon.labels)) as CheatlePuzzle;
}

/** Gives the game on one board of a set, from that board as it was solved. */
export function withMakersWords(
  solved: CheatlePuzzle,
  language: Language,
  set: MadeSet,
  index: number,
): CheatlePuzzle {
  const { top, clues, spellings = top } = boardAt(set, index);
  const { title, message, seconds, bank } = set;
  const articles = top.map((word, place) => articleIn(language, spellings[place] ?? word, word));
  const goals = top.map((word): CheatleWord => ({ word, score: wordValue(language, word), familiar: true }));
  return {
    ...solved,
    // Its words are no longer the lexicon's alone, and a save of the plain board must not be taken for its own.
    lexicon: fingerprint([solved.lexicon, seconds, ...top].join(" ")),
    words: [...goals, ...solved.words.filter(({ word }) => !top.includes(word))],
    top,
    maxScore: sum(goals.map(({ score }) => score)),
    made: {
      title,
      message,
      index,
      boards: set.boards.length,
      clues,
      spellings,
      ...(articles.some(Boolean) && { articles }),
      ...(bank && { bank }),
      ...(seconds > 0 && { timeLimit: seconds * 1000 }),
    },
  };
}

/** Matches what names and lists have between and around their letters, emoji included. */
const NOT_SPOKEN =
  /\ufe0f|\u200d|\p{Emoji_Modifier}|[\s\p{Extended_Pictographic}\p{Pd}'‘’ʼ`´"“”„«».,:!?¡¿()*†]/gu;

/** Gives a maker's word as it is played. Names come from every language, so Søren is SOREN wherever Ø is no tile. */
export function lettersOfName(language: Language, typed: string): string {
  const folding = { ...LATIN_FOLDING, ...language.folding };
  return foldTyping({ ...language, folding }, typed.replace(NOT_SPOKEN, ""));
}

/** Gives the article with which a spelling such as `un lapin` or `l’eau` begins, if the word's tiles leave it out. */
export function articleIn(language: Language, spelling: string, word: string): string {
  const [, article = "", rest = ""] = /^(\p{L}+(?:’|(?= )))(.+)$/u.exec(spelling) ?? [];
  return lettersOfName(language, rest) === word ? article : "";
}

function boardAt({ boards }: MadeSet, index: number): MadeBoard {
  const board = boards[index];
  if (!board) throw new InputError(`the puzzle has no board ${index + 1}`);
  return board;
}
