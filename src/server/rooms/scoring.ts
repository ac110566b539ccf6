/** Scores a game in a room, where rounds of either game add up. */
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import type { CheatleResult } from "../../cheatle/rules.ts";
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import { GOALS, type GriddleResult } from "../../griddle/rules.ts";
import type { Game, Puzzle, Result } from "../../play/game.ts";
import type { Standing } from "./snapshots.ts";

interface Scoring {
  score(puzzle: Puzzle, result: Result): number;
  maxScore(puzzle: Puzzle): number;
}

/** These points make a Griddle worth about as much as a Cheatle. */
const POINTS_FOR_A_STAR = 20;
const POINTS_FOR_A_SPARE_TRY = 2;

function griddleScore(
  puzzle: GriddlePuzzle,
  { stars, tries }: Pick<GriddleResult, "stars" | "tries">,
): number {
  return (
    stars * POINTS_FOR_A_STAR + (stars === GOALS.length ? (puzzle.tries - tries) * POINTS_FOR_A_SPARE_TRY : 0)
  );
}

export const SCORINGS: Readonly<Record<Game, Scoring>> = {
  cheatle: {
    score: (_puzzle, { score }: CheatleResult) => score,
    maxScore: ({ maxScore }: CheatlePuzzle) => maxScore,
  },
  griddle: {
    score: (puzzle: GriddlePuzzle, result: GriddleResult) => griddleScore(puzzle, result),
    maxScore: (puzzle: GriddlePuzzle) =>
      griddleScore(puzzle, { stars: GOALS.length, tries: puzzle.high === puzzle.low ? 1 : GOALS.length }),
  },
};

/** Gives each standing's place, from 1. Of equal scores, the one that was reached sooner is ahead. */
export function placesOf(standings: readonly Standing[]): number[] {
  const compare = (a: Standing, b: Standing): number => b.score - a.score || a.time - b.time;
  const order = standings
    .map((standing, index) => ({ standing, index }))
    .sort((a, b) => compare(a.standing, b.standing));
  const places = standings.map(() => 0);
  for (const [rank, { standing, index }] of order.entries()) {
    const above = order[rank - 1];
    places[index] = above && compare(above.standing, standing) === 0 ? (places[above.index] ?? 0) : rank + 1;
  }
  return places;
}
