/** Deals a round's puzzle, which must be fit to show to a class. */
import { gridFromPrinted, straightLines } from "../../core/grid.ts";
import { itemsOf } from "../../core/text.ts";
import { readsCleanly } from "../../languages/promises.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { deal } from "../../play/deal.ts";
import { goalWords, type Puzzle } from "../../play/game.ts";
import { type MadeSet, madePuzzle } from "../../play/made.ts";
import { type KindAtLevel, withoutWords } from "../../play/puzzle.ts";

export type RoundOrder =
  | { readonly kind: KindAtLevel; readonly seed: string }
  /** `index` counts the set's boards from 0. */
  | { readonly set: MadeSet; readonly index: number };

interface UnfitWords {
  /** Slurs are no words at all in a room. */
  readonly slurs: ReadonlySet<string>;
  /** Coarse words score, but are never a goal or readable in a straight line. */
  readonly coarse: ReadonlySet<string>;
}

/** One of the first deals will nearly always do. Only a host's own list could use them all. */
const MOST_DEALS = 8;

export type RoundPuzzle = Puzzle & { readonly coarse: readonly string[] };

export function dealRound(lexicon: Lexicon, order: RoundOrder): RoundPuzzle {
  const unfit = {
    slurs: new Set(itemsOf(lexicon.labels.slurs)),
    coarse: new Set(itemsOf(lexicon.labels.coarse)),
  };
  const puzzle = fitPuzzle(lexicon, order, unfit);
  return { ...puzzle, coarse: puzzle.words.flatMap(({ word }) => (unfit.coarse.has(word) ? [word] : [])) };
}

function fitPuzzle(lexicon: Lexicon, order: RoundOrder, { slurs, coarse }: UnfitWords): Puzzle {
  if ("set" in order) {
    const { set, index } = order;
    const message = index === set.boards.length - 1 ? set.message : "";
    // The page is told which lexicon to solve with, and a made puzzle's own id would not say.
    return withoutWords({ ...madePuzzle(lexicon, { ...set, message }, index), lexicon: lexicon.id }, slurs);
  }
  const isUnfit = (word: string): boolean => slurs.has(word) || coarse.has(word);
  const unprintable = { ...lexicon.labels, obscene: lexicon.labels.coarse };
  for (let deals = 1; ; deals++) {
    const puzzle = deal(lexicon, order.kind, `${order.seed}/${deals}`);
    const isFit =
      !goalWords(puzzle).some(isUnfit) &&
      readsCleanly(unprintable, straightLines(gridFromPrinted(puzzle.board)));
    if (isFit || deals === MOST_DEALS) return withoutWords(puzzle, slurs);
  }
}
