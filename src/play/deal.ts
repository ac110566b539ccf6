/** Deals fresh puzzles, and solves boards. Pages load this only in a worker. */
import { dealCheatle, isGoodCheatle } from "../cheatle/deal.ts";
import { SCORINGS, type Scoring, solveCheatle } from "../cheatle/solve.ts";
import { type Grid, gridFromPrinted } from "../core/grid.ts";
import { InputError, quote } from "../core/input-error.ts";
import { dealGriddle, isGoodGriddle } from "../griddle/deal.ts";
import { solveGriddle } from "../griddle/solve.ts";
import type { Wishes } from "../languages/promises.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { readGrid } from "./board.ts";
import { type Game, type Puzzle, type PuzzleOf, parseGame } from "./game.ts";
import { checkKind, type Kind } from "./puzzle.ts";

interface Maker {
  readonly scorings: readonly Scoring[];
  deal(lexicon: Lexicon, size: number, seed: string, wishes: Wishes): Puzzle;
  isGood(lexicon: Lexicon, grid: Grid, wishes: Wishes): boolean;
  solve(lexicon: Lexicon, grid: Grid, scoring: Scoring): Puzzle;
}

const MAKERS: Readonly<Record<Game, Maker>> = {
  cheatle: {
    scorings: SCORINGS,
    deal: (lexicon, _size, seed, wishes) => dealCheatle(lexicon, seed, wishes),
    isGood: isGoodCheatle,
    solve: solveCheatle,
  },
  griddle: { scorings: ["tiles"], deal: dealGriddle, isGood: isGoodGriddle, solve: solveGriddle },
};

/** A fresh puzzle that keeps the promises. The same lexicon, kind and seed give the same one. */
export function deal<Of extends Kind>(lexicon: Lexicon, kind: Of, seed: string): PuzzleOf<Of> {
  return dealAsWished(lexicon, kind, seed, {});
}

export function dealAsWished<Of extends Kind>(
  lexicon: Lexicon,
  kind: Of,
  seed: string,
  wishes: Wishes,
): PuzzleOf<Of> {
  const size = checkKind(kind);
  if (typeof seed !== "string") throw new InputError("the seed must be text");
  return MAKERS[kind.game].deal(lexicon, size, seed, wishes) as PuzzleOf<Of>;
}

/** Whether a board in its printed form keeps every promise and wish. */
export function isGoodBoard(lexicon: Lexicon, game: Game, board: string, wishes: Wishes): boolean {
  return MAKERS[game].isGood(lexicon, gridFromPrinted(board), wishes);
}

/** Solves a board in its printed form. */
export function solvePrinted(lexicon: Lexicon, game: Game, board: string): Puzzle {
  return MAKERS[game].solve(lexicon, gridFromPrinted(board), "tiles");
}

export function checkScoring(game: Game, scoring: Scoring): void {
  if (!SCORINGS.includes(scoring))
    throw new InputError(`${quote(scoring)} is not a scoring: use ${SCORINGS.join(" or ")}`);
  if (!MAKERS[parseGame(game)].scorings.includes(scoring))
    throw new InputError(`${scoring} scoring is for Cheatle`);
}

/** Finds and scores every word on a board, given as people type it. `scoring` is for Cheatle. */
export function solve<Name extends Game>(
  lexicon: Lexicon,
  game: Name,
  board: string,
  options?: { readonly scoring?: Scoring },
): PuzzleOf<{ game: Name }> {
  const scoring = options?.scoring ?? "tiles";
  checkScoring(game, scoring);
  return MAKERS[game].solve(lexicon, readGrid(lexicon.language, game, board), scoring) as PuzzleOf<{
    game: Name;
  }>;
}
