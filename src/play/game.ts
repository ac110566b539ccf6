/** One way to play either game. Pages, the server and the library all come through here. */
import { type CheatleResult, cheatleResult } from "../cheatle/result.ts";
import {
  type CheatleRefusal,
  type CheatleState,
  playCheatle,
  refuseCheatleWord,
  startCheatle,
} from "../cheatle/rules.ts";
import type { Move, Outcome, Replayed } from "../core/moves.ts";
import { type GriddleResult, griddleResult } from "../griddle/result.ts";
import {
  GOALS,
  type GriddleRefusal,
  type GriddleState,
  playGriddle,
  refuseGriddleWord,
  startGriddle,
} from "../griddle/rules.ts";
import { type Game, type Puzzle, parseGame } from "./puzzle.ts";

export type GameState = CheatleState | GriddleState;
export type Result = CheatleResult | GriddleResult;
export type Refusal = CheatleRefusal | GriddleRefusal;

export type StateOf<Of extends { readonly game: Game }> = {
  cheatle: CheatleState;
  griddle: GriddleState;
}[Of["game"]];
export type ResultOf<Of extends { readonly game: Game }> = Extract<Result, { game: Of["game"] }>;

/** The state before the first move. `relaxed` lifts Cheatle's time limit. */
export function startGame<Of extends Puzzle>(
  puzzle: Of,
  options?: { readonly relaxed?: boolean },
): StateOf<Of> {
  parseGame(puzzle?.game);
  const relaxed = options?.relaxed ?? false;
  return (puzzle.game === "cheatle" ? startCheatle(puzzle, relaxed) : startGriddle(puzzle)) as StateOf<Of>;
}

/** The next state, or the reason that the move is refused. The given state is never changed. */
export function play<State extends GameState>(state: State, move: Move): Outcome<State, Refusal> {
  const outcome = state.game === "cheatle" ? playCheatle(state, move) : playGriddle(state, move);
  return outcome as Outcome<State, Refusal>;
}

/** Plays a whole log: all of it, or the first refusal and its place. */
export function replay<State extends GameState>(
  start: State,
  moves: readonly Move[],
): Replayed<State, Refusal> {
  if (!Array.isArray(moves)) return { ok: false, refusal: "bad-move", index: 0 };
  let state = start;
  for (const [index, move] of moves.entries()) {
    const outcome = play(state, move);
    if (!outcome.ok) return { ...outcome, index };
    state = outcome.state;
  }
  return { ok: true, state };
}

/** How a game stands. It is final once the state is `over`. */
export function resultOf<State extends GameState>(state: State): ResultOf<State> {
  return (state.game === "cheatle" ? cheatleResult(state) : griddleResult(state)) as ResultOf<State>;
}

export function isWin(result: Result): boolean {
  return result.game === "cheatle" ? result.score === result.maxScore : result.stars === GOALS.length;
}

/** The check on a word alone, for those who keep looking after the end. */
export function refuseWord(puzzle: Puzzle, found: readonly string[], word: string): Refusal | undefined {
  return puzzle.game === "cheatle"
    ? refuseCheatleWord(puzzle, found, word)
    : refuseGriddleWord(puzzle, found, word);
}
