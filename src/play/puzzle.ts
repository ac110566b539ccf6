/** The vocabulary for speaking of either game's puzzles. */
import { type CheatlePuzzle, SIDE } from "../cheatle/puzzle.ts";
import type { Day } from "../core/day.ts";
import { widthOf } from "../core/grid.ts";
import { InputError, quote } from "../core/input-error.ts";
import { type GriddlePuzzle, SIZES, USUAL_SIZE } from "../griddle/puzzle.ts";

/** The generators and the built-in lexicon together. Changing either needs a new edition. */
export const EDITION = 1;

export const GAMES = ["cheatle", "griddle"] as const;
export type Game = (typeof GAMES)[number];
export const GAME_TITLES: Readonly<Record<Game, string>> = { cheatle: "Cheatle", griddle: "Griddle" };

export function parseGame(text: string): Game {
  const game = GAMES.find((name) => name === text);
  if (!game) throw new InputError(`${quote(text)} is not a game: use ${GAMES.join(" or ")}`);
  return game;
}

export type Puzzle = CheatlePuzzle | GriddlePuzzle;

/** A game and, for Griddle, a size: 5 if left out. */
export type Kind = { readonly game: "cheatle" } | { readonly game: "griddle"; readonly size?: number };
export type PuzzleOf<Of extends { readonly game: Game }> = Extract<Puzzle, { game: Of["game"] }>;

/** Every kind that has a daily. */
export const KINDS: readonly Kind[] = [
  { game: "cheatle" },
  ...SIZES.map((size): Kind => ({ game: "griddle", size })),
];

/** `Cheatle` or `Griddle 5×5`. */
export function kindTitle(kind: Kind): string {
  return kind.game === "cheatle"
    ? GAME_TITLES.cheatle
    : `${GAME_TITLES.griddle} ${sizeOf(kind)}×${sizeOf(kind)}`;
}

export type DailyId = Kind & { readonly day: Day };

export type Daily<Of extends Puzzle = Puzzle> = Of & {
  readonly edition: number;
  readonly day: Day;
  readonly number: number;
};

export function isDaily<Of extends Puzzle>(puzzle: Of): puzzle is Daily<Of> {
  return "day" in puzzle;
}

export function idOf(daily: Daily): DailyId {
  return { ...kindOf(daily), day: daily.day };
}

/** The number of rows. */
export function sizeOf(kind: Kind): number {
  return kind.game === "cheatle" ? SIDE : (kind.size ?? USUAL_SIZE);
}

export function kindOf({ game, board }: Pick<Puzzle, "game" | "board">): Kind {
  return game === "cheatle" ? { game } : { game, size: widthOf(board) };
}

/** `cheatle/2026-01-01` or `griddle/5/2026-01-01`. Seeds, routes and stored results all use this name. */
export function dailyName(id: DailyId): string {
  return id.game === "cheatle" ? `cheatle/${id.day}` : `griddle/${sizeOf(id)}/${id.day}`;
}

/** What a daily's results are kept under. The lexicon is in it, so that results from different lists never meet. */
export function resultsName(daily: Daily): string {
  return `${daily.lexicon}/${dailyName(idOf(daily))}`;
}

/** Where a daily is, from the root of a server or of a static copy. */
export function dailyPath(id: DailyId): string {
  return `api/v1/${dailyName(id)}.json`;
}
