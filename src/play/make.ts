/** Makes a puzzle from a person's own words, for the library and the command line. */
import { makeBoards } from "../cheatle/make/boards.ts";
import type { CheatlePuzzle } from "../cheatle/puzzle.ts";
import { InputError } from "../core/input-error.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { type MadeBoard, type MadeSet, MOST_MADE_WORDS, madePuzzle } from "./made.ts";
import { checkRows, LONGEST_WORDS_TEXT, type MakersWord, whyUnusable, withEntries } from "./makers-words.ts";

export const FIRST_SEED = "1";
const MOST_PROBLEMS_NAMED = 10;

/** Makes a puzzle for each board that the words need, with them as its goals. The same seed gives the same boards. */
export function make(lexicon: Lexicon, words: Iterable<string>, seed: string = FIRST_SEED): CheatlePuzzle[] {
  const list = typeof words === "object" && words?.[Symbol.iterator] ? [...words] : undefined;
  if (!list?.every((word) => typeof word === "string"))
    throw new InputError("the words must be a list of texts");
  if (typeof seed !== "string" && typeof seed !== "number") throw new InputError("the seed must be text");
  checkLength(list);
  const rows = list.flatMap((typed) => (typed.trim() ? [{ typed, clue: "" }] : []));
  const entries = checkRows(lexicon.language, rows, (typed) => typed);
  const boards = boardsFor(
    lexicon,
    entries.filter(({ problem }) => problem !== "repeat"),
    `${seed}`,
  );
  const set: MadeSet = { language: lexicon.language.code, title: "", message: "", seconds: 0, boards };
  return boards.map((_, index) => madePuzzle(lexicon, set, index));
}

export function checkLength(texts: readonly string[]): void {
  if (texts.join().length > LONGEST_WORDS_TEXT)
    throw new InputError(
      `the words are over ${LONGEST_WORDS_TEXT} characters in all, and a puzzle has up to ${MOST_MADE_WORDS}`,
    );
}

/** Throws an `InputError` that names each word that cannot be used. */
export function boardsFor(lexicon: Lexicon, entries: readonly MakersWord[], seed: string): MadeBoard[] {
  const problems = entries.flatMap((entry) => whyUnusable(entry) ?? []);
  const more =
    problems.length > MOST_PROBLEMS_NAMED ? [`and ${problems.length - MOST_PROBLEMS_NAMED} more`] : [];
  if (problems.length > 0)
    throw new InputError([...problems.slice(0, MOST_PROBLEMS_NAMED), ...more].join("; "));
  if (entries.length === 0) throw new InputError("a puzzle needs at least one word");
  const words = entries.map(({ word }) => word);
  return makeBoards(lexicon, words, seed).map((board) => withEntries(lexicon.language, board, entries));
}
