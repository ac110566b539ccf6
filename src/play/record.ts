/** A record is all that the code above the games knows of one game. Dealers and solvers are apart, in deal.ts, as pages load them later. */
import type { Made, Occasion, Theme } from "../cheatle/puzzle.ts";
import type { GridShape } from "../core/grid.ts";
import type { Move, Outcome, WordRefusal } from "../core/moves.ts";
import type { Language } from "../lexicon/language.ts";
import type { Merit } from "./merit.ts";

/** Notes are what a deal decided that its board does not show. A calendar's line holds them beside the board. */
export interface Notes {
  readonly level?: number | undefined;
  readonly theme?: Theme | undefined;
  readonly par?: number | undefined;
  /** Only `solveNoted` can give a puzzle these last two. */
  readonly occasion?: Occasion | undefined;
  readonly unkept?: readonly string[] | undefined;
}

export interface NotedBoard extends Notes {
  readonly board: string;
}

export interface Terms {
  readonly tries?: number;
  readonly par?: number | undefined;
  readonly targets?: { readonly high: number; readonly low: number };
}

export interface GameRecord<Puzzle, State, Result, Refusal> {
  readonly title: string;
  /** Each of these sizes has a daily. A game with only one size has no list. */
  readonly sizes: readonly number[] | undefined;
  readonly usualSize: number;
  readonly boards: GridShape;
  /** Gives the days for which a calendar keeps a goal from coming back, at a size. */
  freshDays(size: number): number;
  /** Gives the first letters that a calendar keeps from coming too often. */
  initials(puzzle: Puzzle): string;
  /** These lists give each day's level and featured size from Monday to Sunday, if the game has them. */
  readonly week: { readonly levels?: readonly number[]; readonly sizes?: readonly number[] };

  notesOf(puzzle: Puzzle): Notes;
  /** Notes that the game does not have, or that a deal at this size could not give, are passed over. */
  withNotes(puzzle: Puzzle, notes: Notes): Puzzle;
  /** Gives the figures that a player is shown beside the board: the tries and par, and the scores to hit. */
  termsOf(puzzle: Puzzle): Terms;
  /** Gives what a maker wrote, for a puzzle that a player made. */
  madeOf(puzzle: Puzzle): Made | undefined;
  /** Lists every word that can be found. Challenge links depend on the order. */
  accepted(puzzle: Puzzle): string[];

  start(puzzle: Puzzle, relaxed: boolean): State;
  play(state: State, move: Move): Outcome<State, Refusal>;
  /** Checks a word without playing it, for those who keep looking after the end. */
  refuseWord(puzzle: Puzzle, found: readonly string[], word: string): WordRefusal | undefined;
  result(state: State): Result;
  isWin(result: Result): boolean;
  isRelaxed(game: State | Result): boolean;

  /** Gives the puzzle as if the words that `drops` picks were not in the lexicon. With `fixed`, its goals stay as they are. */
  without(puzzle: Puzzle, drops: (word: string) => boolean, fixed: boolean): Puzzle;
  /** Gives the puzzle with more rare words, which its board spells and which are no goals. */
  withRare(puzzle: Puzzle, words: readonly string[], language: Language): Puzzle;

  /** The limit is in milliseconds. A game with a limit begins with Play, can be paused, and can be played relaxed. */
  readonly timeLimit: number | undefined;
  /** Gives the game's time limit, or the one that the puzzle's maker chose. */
  timeLimitOf(puzzle: Puzzle): number | undefined;

  /** A daily has this many stars. */
  readonly stars: number;
  /** Names a puzzle's goals, each of which is worth a star. */
  goals(puzzle: Puzzle): readonly string[];
  goalsReached(puzzle: Puzzle, found: readonly string[]): readonly string[];

  /** Gives a result as the numbers that a save holds. */
  toFigures(result: Result): number[];
  /** Gives undefined for figures that no game could give. */
  fromFigures(figures: readonly number[], relaxed: boolean): Result | undefined;

  merit(result: Result): Merit;
  /** The standings' histogram counts a span of this many merits together, and shows it as one entry. */
  readonly histogramSpan: number;
  histogramEntry(merit: Merit): Standing;

  /** Gives the bars of a chart of one puzzle's standings, best first. */
  standingsBars(puzzle: Puzzle): ChartBar[];
  /** Gives the bars of a chart of one player's results at a size, best first. */
  historyBars(size: number): ChartBar[];
}

/** The standings keep only this much of a result. */
export type Standing = { readonly score: number } | { readonly stars: number; readonly tries: number };

/** A bar counts the results that reach its figures, unless they reach a better bar's too. */
export type ChartBar =
  { readonly score: number; readonly upTo: number } | { readonly stars: number; readonly tries?: number };

/** Gives the place of the first bar that a result reaches. */
export function barReached(
  bars: readonly ChartBar[],
  { score = 0, stars = 0, tries = 0 }: { score?: number; stars?: number; tries?: number },
): number {
  return bars.findIndex((bar) =>
    "score" in bar ? score >= bar.score : stars >= bar.stars && tries <= (bar.tries ?? tries),
  );
}
