import { type GriddleState, goalsHit, triesAmong } from "./rules.ts";

export interface GriddleResult {
  readonly game: "griddle";
  /** The number of goals hit. */
  readonly stars: number;
  readonly tries: number;
  /** Tries and rare words together. */
  readonly words: number;
}

export function griddleResult({ puzzle, found }: GriddleState): GriddleResult {
  return {
    game: "griddle",
    stars: goalsHit(puzzle, found).length,
    tries: triesAmong(puzzle, found).length,
    words: found.length,
  };
}
