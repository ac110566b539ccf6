import {
  type Logged,
  type LogRefusal,
  logMove,
  type Move,
  type Outcome,
  refuseToLog,
  type WordRefusal,
} from "../core/moves.ts";
import type { GriddlePuzzle, GriddleWord } from "./puzzle.ts";

export interface GriddleState extends Logged {
  readonly game: "griddle";
  readonly puzzle: GriddlePuzzle;
  /** The found words are listed oldest first, tries and rare words alike. */
  readonly found: readonly string[];
}

export const GOALS = ["high", "low"] as const;
export type Goal = (typeof GOALS)[number];

export type GriddleRefusal = LogRefusal | WordRefusal | "no-hints";

export function startGriddle(puzzle: GriddlePuzzle): GriddleState {
  return { game: "griddle", puzzle, moves: [], found: [], over: false };
}

export function playGriddle(state: GriddleState, move: Move): Outcome<GriddleState, GriddleRefusal> {
  const refusal = refuseToLog(state, move) ?? refuseMove(state, move);
  if (refusal) return { ok: false, refusal };
  const { puzzle } = state;
  const found = "word" in move ? [...state.found, move.word] : state.found;
  const won = goalsHit(puzzle, found).length === GOALS.length;
  const over = "finish" in move || won || triesAmong(puzzle, found).length === puzzle.tries;
  return { ok: true, state: { ...state, moves: logMove(state.moves, move), found, over } };
}

function refuseMove(state: GriddleState, move: Move): GriddleRefusal | undefined {
  if ("hint" in move) return "no-hints";
  return "word" in move ? refuseGriddleWord(state.puzzle, state.found, move.word) : undefined;
}

export function refuseGriddleWord(
  puzzle: GriddlePuzzle,
  found: readonly string[],
  word: string,
): WordRefusal | undefined {
  const rows = puzzle.board.split("/");
  if (word.length < rows.length) return "too-short";
  if ([...word].some((letter, row) => !rows[row]?.includes(letter))) return "not-on-board";
  if (found.includes(word)) return "already-found";
  const known = puzzle.rare.includes(word) || puzzle.words.some((entry) => entry.word === word);
  return known ? undefined : "not-a-word";
}

/** Gives the found words that use a try, in order. The rest are rare. */
export function triesAmong(puzzle: GriddlePuzzle, found: readonly string[]): GriddleWord[] {
  return found.flatMap((word) => puzzle.words.find((entry) => entry.word === word) ?? []);
}

export function triesLeft({ puzzle, found }: GriddleState): number {
  return puzzle.tries - triesAmong(puzzle, found).length;
}

export function goalsHit(puzzle: GriddlePuzzle, found: readonly string[]): Goal[] {
  const tries = triesAmong(puzzle, found);
  return GOALS.filter((goal) => tries.some(({ score }) => score === puzzle[goal]));
}

/** Counts how many of the grid's words have this beginning, if one of these tries has revealed it. */
export function revealedCount(tries: readonly GriddleWord[], beginning: string): number | undefined {
  return tries.find(({ word }) => word.startsWith(beginning))?.counts[beginning.length - 1];
}

/** Tells where a score lies between the lowest, 0, and the highest, 1. */
export function placeOnScale({ low, high }: GriddlePuzzle, score: number): number {
  return high === low ? 1 : (score - low) / (high - low);
}

export interface GriddleResult {
  readonly game: "griddle";
  /** Each goal that was hit is a star. */
  readonly stars: number;
  readonly tries: number;
  /** This counts tries and rare words together. */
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
