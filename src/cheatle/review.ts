/** Goes over a game: what came close, how the score grew, and where the player looked. */
import { cellsOf, gridFromPrinted } from "../core/grid.ts";
import { timePlayed } from "../core/moves.ts";
import { type NearMiss, nearMissesOf } from "./near-misses.ts";
import type { CheatlePuzzle } from "./puzzle.ts";
import { type CheatleState, scoreOf } from "./rules.ts";
import { findPath, tilesOf } from "./tiles.ts";
import { type Tip, tipFor } from "./tip.ts";

/** A moment is a word found or a hint spent, with the score after it. */
export interface Moment {
  readonly at: number;
  readonly kind: "word" | "top" | "hint";
  readonly score: number;
}

export interface CheatleReview {
  readonly game: "cheatle";
  readonly nearMisses: readonly NearMiss[];
  readonly timeline: readonly Moment[];
  /** The dry spell is the longest time with no new word, in milliseconds of play. */
  readonly drySpell: { readonly from: number; readonly to: number };
  /** These lists count the found words and the top words that pass through each cell. */
  readonly tiles: { readonly found: readonly number[]; readonly top: readonly number[] };
  readonly tip: Tip | undefined;
}

export function reviewCheatle(state: CheatleState): CheatleReview {
  const { puzzle, found } = state;
  const timeline = timelineOf(state);
  return {
    game: "cheatle",
    nearMisses: nearMissesOf(state),
    timeline,
    drySpell: longestGap([
      0,
      ...timeline.flatMap(({ at, kind }) => (kind === "hint" ? [] : at)),
      timePlayed(state),
    ]),
    tiles: { found: usesOfCells(puzzle, found), top: usesOfCells(puzzle, puzzle.top) },
    tip: tipFor(state),
  };
}

function timelineOf({ puzzle, moves }: CheatleState): Moment[] {
  const found: string[] = [];
  return moves.flatMap((move): Moment[] => {
    if ("hint" in move) return [{ at: move.at, kind: "hint", score: scoreOf(puzzle, found) }];
    if (!("word" in move)) return [];
    found.push(move.word);
    return [
      { at: move.at, kind: puzzle.top.includes(move.word) ? "top" : "word", score: scoreOf(puzzle, found) },
    ];
  });
}

function longestGap(times: readonly number[]): CheatleReview["drySpell"] {
  return times
    .map((to, place) => ({ from: times[place - 1] ?? to, to }))
    .reduce((longest, gap) => (gap.to - gap.from > longest.to - longest.from ? gap : longest));
}

/** A log does not say which way a word was traced, so each is taken along the path that the pages draw. */
function usesOfCells(puzzle: CheatlePuzzle, words: readonly string[]): number[] {
  const grid = gridFromPrinted(puzzle.board);
  const paths = words.map((word) => findPath(grid, tilesOf(word, puzzle)) ?? []);
  return cellsOf(grid).map((cell) => paths.filter((path) => path.includes(cell)).length);
}
