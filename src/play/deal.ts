/** Deals fresh puzzles, and solves boards. Pages load this only in a worker. */
import { approveCheatle, dealCheatle } from "../cheatle/deal.ts";
import { withOccasion } from "../cheatle/occasion.ts";
import { SCORINGS, type Scoring, solveCheatle } from "../cheatle/solve.ts";
import { type Grid, gridFromPrinted } from "../core/grid.ts";
import { InputError, quote } from "../core/input-error.ts";
import { approveGriddle, dealGriddle } from "../griddle/deal.ts";
import { solveGriddle } from "../griddle/solve.ts";
import type { Wishes } from "../languages/promises.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { readGrid } from "./board.ts";
import { type Game, type Puzzle, type PuzzleOf, parseGame, withNotes } from "./game.ts";
import { checkKind, checkLevel, type Kind, type KindAtLevel } from "./puzzle.ts";
import type { NotedBoard } from "./record.ts";

interface Maker {
  readonly scorings: readonly Scoring[];
  deal(lexicon: Lexicon, size: number, seed: string, wishes: Wishes): Puzzle;
  approve(lexicon: Lexicon, puzzle: Puzzle, wishes: Wishes): Puzzle | undefined;
  solve(lexicon: Lexicon, grid: Grid, scoring: Scoring): Puzzle;
}

const MAKERS: Readonly<Record<Game, Maker>> = {
  cheatle: {
    scorings: SCORINGS,
    deal: (lexicon, _size, seed, wishes) => dealCheatle(lexicon, seed, wishes),
    approve: approveCheatle,
    solve: solveCheatle,
  },
  griddle: { scorings: ["tiles"], deal: dealGriddle, approve: approveGriddle, solve: solveGriddle },
};

/** Gives a fresh puzzle that keeps the promises. The same lexicon, kind, level and seed give the same one. */
export function deal<Of extends KindAtLevel>(lexicon: Lexicon, kind: Of, seed: string): PuzzleOf<Of> {
  return dealAsWished(lexicon, kind, seed, { level: checkLevel(kind) });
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

/** Gives the puzzle with its level or par, if it keeps every promise and wish. */
export function approve(lexicon: Lexicon, puzzle: Puzzle, wishes: Wishes): Puzzle | undefined {
  return MAKERS[puzzle.game].approve(lexicon, puzzle, wishes);
}

/** Solves a board in its printed form, and gives it its notes. */
export function solveNoted(lexicon: Lexicon, game: Game, noted: NotedBoard): Puzzle {
  const { board, occasion, unkept } = noted;
  const solved = withNotes(MAKERS[game].solve(lexicon, gridFromPrinted(board), "tiles"), noted);
  const puzzle = occasion && "top" in solved ? withOccasion(solved, lexicon.language, occasion) : solved;
  return unkept ? { ...puzzle, unkept } : puzzle;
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
