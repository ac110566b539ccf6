/** A round's puzzle, fit to be shown to a class. */
import { gridFromPrinted, rowsOf } from "../../core/grid.ts";
import { itemsOf } from "../../core/text.ts";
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
  /** They are no words at all in a room. */
  readonly slurs: ReadonlySet<string>;
  /** They score, but are never a goal or written out on the board. */
  readonly coarse: ReadonlySet<string>;
}

/** Nearly always the first will do. Only a host's own list could use them all. */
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
  for (let deals = 1; ; deals++) {
    const puzzle = deal(lexicon, order.kind, `${order.seed}/${deals}`);
    if (deals === MOST_DEALS || ![...goalWords(puzzle), ...writtenOn(puzzle.board)].some(isUnfit))
      return withoutWords(puzzle, slurs);
  }
}

/** Every run of letters that reads across or down. */
export function writtenOn(board: string): string[] {
  const rows = rowsOf(gridFromPrinted(board));
  const columns = Array.from(rows[0] ?? "", (_, column) => rows.map((row) => row[column]).join(""));
  return [...rows, ...columns].flatMap((line) =>
    [...line].flatMap((_, start) =>
      Array.from(line.slice(start), (_, more) => line.slice(start, start + more + 1)),
    ),
  );
}
