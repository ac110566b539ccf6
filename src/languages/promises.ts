/** Names what dealt puzzles promise, and lists the promises that a word list could not keep. */
import { sum } from "../core/numbers.ts";
import { itemsOf, plural } from "../core/text.ts";
import type { Promises } from "../lexicon/language.ts";
import type { Labels } from "../lexicon/lexicon.ts";

export type PromiseCode =
  | "top-words"
  | "word-length"
  | "plenty"
  | "every-tile"
  | "variety"
  | "inflections"
  | "word-count"
  | "idle-tiles"
  | "goals"
  | "doubt"
  | "luck"
  | "ties"
  | "spread";

/** A shortfall is how far a puzzle is from a promise, and is 0 when the promise is kept. */
export type Shortfalls = Readonly<Partial<Record<PromiseCode, number>>>;

/** Wishes are what is asked of a deal, beyond the promises. */
export interface Wishes {
  /** These words may not be goals, as they are goals on other days. */
  readonly avoid?: ReadonlySet<string>;
  /** These letters may not begin a Griddle's highest word, as they do on too many other days. */
  readonly wornLetters?: string;
  /** Only a Cheatle has a level. */
  readonly level?: number | undefined;
}

/** Tells whether no line holds a slur or an obscene word. No dealer trades this promise for another. */
export function readsCleanly({ slurs, obscene }: Labels, lines: readonly string[]): boolean {
  const text = lines.join(" ");
  return !itemsOf(`${slurs} ${obscene}`).some((word) => text.includes(word));
}

/** Gives the English in a puzzle's `unkept`. */
function promiseTexts({ familiarWords, mostInflections }: Promises): Record<PromiseCode, string> {
  return {
    "top-words": "exactly five top words, all everyday, of five letters or more, that share no run of four",
    "word-length": "a top word of seven letters or more",
    plenty: `at least ${familiarWords} familiar words`,
    "every-tile": "every tile in a familiar word",
    variety: "top words that are not alike",
    inflections: `at most ${plural(mostInflections, "inflection")} among the top words`,
    "word-count": "a number of words that suits its size",
    "idle-tiles": "few tiles that are in no word",
    goals: "everyday words at both ends, and one at each that is no inflection",
    doubt: "goals that no doubtful word would move",
    luck: "tries that are enough for reasoning and too few for luck",
    ties: "at most four words tied at either end",
    spread: "a highest score well above the lowest",
  };
}

/** Gives the total that a dealer's search lowers. */
export function totalShortfall(shortfalls: Shortfalls): number {
  return sum(Object.values(shortfalls));
}

/** Gives the puzzle, with the promises that it breaks listed as `unkept` if there are any. */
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

/** Gives the codes of a puzzle's `unkept`. */
export function unkeptCodes(unkept: readonly string[], promises: Promises): PromiseCode[] {
  return Object.entries(promiseTexts(promises)).flatMap(([code, text]) =>
    unkept.includes(text) ? [code as PromiseCode] : [],
  );
}
