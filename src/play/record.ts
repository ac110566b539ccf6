/** All that the code above the games knows of one game. Dealers and solvers are apart, in deal.ts, as pages load them later. */
import type { Theme } from "../cheatle/puzzle.ts";
import type { GridShape } from "../core/grid.ts";
import type { Move, Outcome, WordRefusal } from "../core/moves.ts";
import type { Language } from "../lexicon/language.ts";
import type { Merit } from "./merit.ts";

/** What a deal decided that its board does not show. A calendar's line holds it beside the board. */
export interface Notes {
  readonly level?: number | undefined;
  readonly theme?: Theme | undefined;
  readonly par?: number | undefined;
}

export interface NotedBoard extends Notes {
  readonly board: string;
}

export interface GameRecord<Puzzle, State, Result, Refusal> {
  readonly title: string;
  /** The sizes that have a daily, if the player may choose. */
  readonly sizes: readonly number[] | undefined;
  readonly usualSize: number;
  readonly boards: GridShape;
  /** For how many days a calendar keeps a goal from coming back, at a size. */
  freshDays(size: number): number;
  /** The first letters that a calendar keeps from coming too often. */
  initials(puzzle: Puzzle): string;
  /** From Monday to Sunday, the level of the dailies and the size that is featured, if the game has them. */
  readonly week: { readonly levels?: readonly number[]; readonly sizes?: readonly number[] };

  notesOf(puzzle: Puzzle): Notes;
  /** Notes that the game does not have, or that a deal at this size could not give, are passed over. */
  withNotes(puzzle: Puzzle, notes: Notes): Puzzle;

  start(puzzle: Puzzle, relaxed: boolean): State;
  play(state: State, move: Move): Outcome<State, Refusal>;
  /** The check on a word alone, for those who keep looking after the end. */
  refuseWord(puzzle: Puzzle, found: readonly string[], word: string): WordRefusal | undefined;
  result(state: State): Result;
  isWin(result: Result): boolean;

  /** The puzzle as if the words that `drops` picks were not in the lexicon. With `fixed`, its goals stay as they are. */
  without(puzzle: Puzzle, drops: (word: string) => boolean, fixed: boolean): Puzzle;
  /** The puzzle with more rare words, which its board spells and which are no goals. */
  withRare(puzzle: Puzzle, words: readonly string[], language: Language): Puzzle;

  /** In milliseconds. A game with a limit begins with Play, can be paused, and can be played relaxed. */
  readonly timeLimit: number | undefined;
  /** The same, unless the puzzle's maker chose another. */
  timeLimitOf(puzzle: Puzzle): number | undefined;

  /** How many stars a daily has. */
  readonly stars: number;
  /** The names of a puzzle's goals, each worth a star. */
  goals(puzzle: Puzzle): readonly string[];
  goalsReached(puzzle: Puzzle, found: readonly string[]): readonly string[];

  /** A result as a save holds it. */
  toFigures(result: Result): number[];
  /** Nothing, for figures that no game could give. */
  fromFigures(figures: readonly number[], relaxed: boolean): Result | undefined;

  merit(result: Result): Merit;
  /** The span of merits that the standings' histogram counts together, and what such a span stands for. */
  readonly histogramSpan: number;
  histogramEntry(merit: Merit): Standing;

  /** The bars of a chart of one puzzle's standings, best first. */
  standingsBars(puzzle: Puzzle): ChartBar[];
  /** The bars of a chart of one player's results at a size, best first. */
  historyBars(size: number): ChartBar[];
}

/** As much of a result as the standings keep. */
export type Standing = { readonly score: number } | { readonly stars: number; readonly tries: number };

/** The least that a result must be to count in a bar, if it counts in no better one. */
export type ChartBar =
  { readonly score: number; readonly upTo: number } | { readonly stars: number; readonly tries?: number };

/** The place of the first bar that a result reaches. */
export function barReached(
  bars: readonly ChartBar[],
  { score = 0, stars = 0, tries = 0 }: { score?: number; stars?: number; tries?: number },
): number {
  return bars.findIndex((bar) =>
    "score" in bar ? score >= bar.score : stars >= bar.stars && tries <= (bar.tries ?? tries),
  );
}
