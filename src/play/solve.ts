import type { Scoring } from "../cheatle/scoring.ts";
import { solveCheatle } from "../cheatle/solve.ts";
import { solveGriddle } from "../griddle/solve.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { readGrid } from "./board.ts";
import type { Game, PuzzleOf } from "./puzzle.ts";

/** Finds and scores every word on a board, given as people type it. `scoring` is for Cheatle. */
export function solve<Name extends Game>(
  lexicon: Lexicon,
  game: Name,
  board: string,
  { scoring }: { readonly scoring?: Scoring } = {},
): PuzzleOf<{ game: Name }> {
  const grid = readGrid(game, board);
  const puzzle = game === "cheatle" ? solveCheatle(lexicon, grid, scoring) : solveGriddle(lexicon, grid);
  return puzzle as PuzzleOf<{ game: Name }>;
}
