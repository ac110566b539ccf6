import { SCORINGS, type Scoring } from "../cheatle/scoring.ts";
import { solveCheatle } from "../cheatle/solve.ts";
import { InputError, quote } from "../core/input-error.ts";
import { solveGriddle } from "../griddle/solve.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { readGrid } from "./board.ts";
import type { Game, PuzzleOf } from "./puzzle.ts";

export function checkScoring(game: Game, scoring: Scoring): void {
  if (!SCORINGS.includes(scoring))
    throw new InputError(`${quote(scoring)} is not a scoring: use ${SCORINGS.join(" or ")}`);
  if (game === "griddle" && scoring === "classic") throw new InputError("classic scoring is for Cheatle");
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
  const grid = readGrid(game, board);
  const puzzle = game === "cheatle" ? solveCheatle(lexicon, grid, scoring) : solveGriddle(lexicon, grid);
  return puzzle as PuzzleOf<{ game: Name }>;
}
