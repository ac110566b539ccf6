/** A game as the page holds it, and its way to and from a save. */
import type { Day } from "../../core/day.ts";
import { type GameState, type Result, replay, resultOf, startGame } from "../../play/game.ts";
import { EDITION, isDaily, type Puzzle } from "../../play/puzzle.ts";
import type { Save } from "../../play/save.ts";

export interface Progress<State extends GameState = GameState> {
  readonly state: State;
  /** Fixed when the game ends. It outlives the log, which an old game may have given up. */
  readonly result: Result | undefined;
  readonly begun: Day | undefined;
  /** Words found after the end. */
  readonly extra: readonly string[];
  readonly revealed: boolean;
}

export function freshProgress(puzzle: Puzzle, relaxed: boolean = false): Progress {
  return {
    state: startGame(puzzle, { relaxed }),
    result: undefined,
    begun: undefined,
    extra: [],
    revealed: false,
  };
}

/** Nothing, if the log is not a legal game of this puzzle. */
export function progressFrom(puzzle: Puzzle, save: Save): Progress | undefined {
  const replayed = replay(startGame(puzzle, save), save.moves);
  if (!replayed.ok) return undefined;
  const { state } = replayed;
  const { begun, extra, revealed } = save;
  return { state, result: save.result ?? (state.over ? resultOf(state) : undefined), begun, extra, revealed };
}

export function saveFrom({ state, result, extra, revealed }: Progress, begun: Day): Save {
  const relaxed = state.game === "cheatle" && state.relaxed;
  const savedAt = isDaily(state.puzzle) ? 0 : Date.now();
  return { edition: EDITION, begun, relaxed, revealed, result, moves: state.moves, extra, savedAt };
}

/** Every word found, before the end and after it. */
export function wordsFound({ state, extra }: Progress): string[] {
  return [...state.found, ...extra];
}

/** Whether one copy of an unfinished game is the other with its last moves missing. */
export function lagsBehind(copy: Progress, other: Progress): boolean {
  const actions = ({ state }: Progress): string[] =>
    state.moves.flatMap((move) => ("pause" in move ? [] : [JSON.stringify(move)]));
  const [few, all] = [actions(copy), actions(other)];
  return !copy.result && few.length < all.length && few.every((move, index) => move === all[index]);
}
