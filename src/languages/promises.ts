/** What dealt puzzles promise, and how one lists a promise that its word list could not keep. */
import { sum } from "../core/numbers.ts";
import type { Promises } from "../lexicon/language.ts";

export type PromiseCode =
  | "top-words"
  | "word-length"
  | "plenty"
  | "every-tile"
  | "variety"
  | "word-count"
  | "idle-tiles"
  | "ties"
  | "spread";

/** How far a puzzle is from each of its game's promises: 0 when it is kept. */
export type Shortfalls = Readonly<Partial<Record<PromiseCode, number>>>;

/** The English in a puzzle's `unkept`. Released puzzles hold these sentences, so they cannot be reworded. */
function promiseTexts({ familiarWords }: Promises): Record<PromiseCode, string> {
  return {
    "top-words": "exactly five top words, all familiar, that differ in their first four letters",
    "word-length": "top words of five letters or more, and one of seven or more",
    plenty: `at least ${familiarWords} familiar words`,
    "every-tile": "every tile in a familiar word",
    variety: "top words that are not alike",
    "word-count": "a number of words that suits its size",
    "idle-tiles": "few tiles that are in no word",
    ties: "at most four words tied at either end",
    spread: "a highest score well above the lowest",
  };
}

/** What a dealer's search lowers. */
export function totalShortfall(shortfalls: Shortfalls): number {
  return sum(Object.values(shortfalls));
}

/** The puzzle, with the promises that it breaks listed as `unkept` if there are any. */
export function withUnkept<Puzzle extends object>(
  puzzle: Puzzle,
  promises: Promises,
  shortfalls: Shortfalls,
): Puzzle & { readonly unkept?: readonly string[] } {
  const unkept = Object.entries(promiseTexts(promises)).flatMap(([code, text]) =>
    shortfalls[code as PromiseCode] ? [text] : [],
  );
  return unkept.length > 0 ? { ...puzzle, unkept } : puzzle;
}

/** The codes of a puzzle's `unkept`. */
export function unkeptCodes(unkept: readonly string[], promises: Promises): PromiseCode[] {
  return Object.entries(promiseTexts(promises)).flatMap(([code, text]) =>
    unkept.includes(text) ? [code as PromiseCode] : [],
  );
}
