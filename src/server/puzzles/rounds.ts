/** Deals a round's puzzle, which must be fit to show to a class. */
import { gridFromPrinted, straightLines } from "../../core/grid.ts";
import { itemsOf } from "../../core/text.ts";
import { readsCleanly } from "../../languages/promises.ts";
import { type Lexicon, unfitForChildren } from "../../lexicon/lexicon.ts";
import { deal } from "../../play/deal.ts";
import { goalWords, type Puzzle } from "../../play/game.ts";
import { type MadeSet, madePuzzle } from "../../play/made.ts";
import { type KindAtLevel, withoutWords } from "../../play/puzzle.ts";

interface DealOrder {
  readonly kind: KindAtLevel;
  readonly seed: string;
}

interface MadeOrder {
  readonly set: MadeSet;
  /** The index counts the set's boards from 0. */
  readonly index: number;
}

export type RoundOrder = DealOrder | MadeOrder;

/** One of the first deals will nearly always do. Only a host's own list could use them all. */
const MOST_DEALS = 8;

export type RoundPuzzle = Puzzle & { readonly coarse: readonly string[] };

export function dealRound(lexicon: Lexicon, order: RoundOrder): RoundPuzzle {
  const coarse = new Set(itemsOf(lexicon.labels.coarse));
  const puzzle = "set" in order ? madeRound(lexicon, order) : dealtRound(lexicon, order, coarse);
  return { ...puzzle, coarse: puzzle.words.flatMap(({ word }) => (coarse.has(word) ? [word] : [])) };
}

function madeRound(lexicon: Lexicon, { set, index }: MadeOrder): Puzzle {
  const message = index === set.boards.length - 1 ? set.message : "";
  // The page is told which lexicon to solve with, and a made puzzle's own id would not say.
  return { ...madePuzzle(lexicon, { ...set, message }, index), lexicon: lexicon.id };
}

/** Coarse words score, but are never a goal or readable in a straight line. */
function dealtRound(lexicon: Lexicon, { kind, seed }: DealOrder, coarse: ReadonlySet<string>): Puzzle {
  const unfit = unfitForChildren(lexicon.labels);
  const unprintable = { ...lexicon.labels, obscene: lexicon.labels.coarse };
  for (let deals = 1; ; deals++) {
    const puzzle = deal(lexicon, kind, `${seed}/${deals}`);
    const isFit =
      !goalWords(puzzle).some((word) => unfit.has(word) || coarse.has(word)) &&
      readsCleanly(unprintable, straightLines(gridFromPrinted(puzzle.board)));
    if (isFit || deals === MOST_DEALS) return withoutWords(puzzle, unfit);
  }
}
