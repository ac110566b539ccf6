/** Plays either game in one way. Pages, the server and the library all come through here. */
import type { CheatlePuzzle } from "../cheatle/puzzle.ts";
import type { CheatleRefusal, CheatleResult, CheatleState } from "../cheatle/rules.ts";
import { InputError, quote } from "../core/input-error.ts";
import type { Move, Outcome, Replayed } from "../core/moves.ts";
import type { GriddlePuzzle } from "../griddle/puzzle.ts";
import type { GriddleRefusal, GriddleResult, GriddleState } from "../griddle/rules.ts";
import { CHEATLE } from "./cheatle.ts";
import { GRIDDLE } from "./griddle.ts";
import type { GameRecord, Notes } from "./record.ts";

export const GAMES = ["cheatle", "griddle"] as const;
export type Game = (typeof GAMES)[number];

export type Puzzle = CheatlePuzzle | GriddlePuzzle;
export type GameState = CheatleState | GriddleState;
export type Result = CheatleResult | GriddleResult;
export type Refusal = CheatleRefusal | GriddleRefusal;

interface OfGame {
  readonly game: Game;
}
export type PuzzleOf<Of extends OfGame> = Extract<Puzzle, { game: Of["game"] }>;
export type StateOf<Of extends OfGame> = { cheatle: CheatleState; griddle: GriddleState }[Of["game"]];
export type ResultOf<Of extends OfGame> = Extract<Result, { game: Of["game"] }>;

type AnyRecord = GameRecord<Puzzle, GameState, Result, Refusal>;
const RECORDS: Readonly<Record<Game, AnyRecord>> = { cheatle: CHEATLE, griddle: GRIDDLE };

/** Gives the record of the game that a puzzle, a state, a result or a kind belongs to. */
export function recordOf({ game }: OfGame): AnyRecord {
  return RECORDS[game];
}

export function parseGame(text: string): Game {
  const game = GAMES.find((name) => name === text);
  if (!game) throw new InputError(`${quote(text)} is not a game: use ${GAMES.join(" or ")}`);
  return game;
}

/** Gives the state before the first move. `relaxed` lifts Cheatle's time limit. */
export function startGame<Of extends Puzzle>(
  puzzle: Of,
  options?: { readonly relaxed?: boolean },
): StateOf<Of> {
  return RECORDS[parseGame(puzzle?.game)].start(puzzle, options?.relaxed ?? false) as StateOf<Of>;
}

/** Gives the next state, or the reason that the move is refused. The given state is never changed. */
export function play<State extends GameState>(state: State, move: Move): Outcome<State, Refusal> {
  return recordOf(state).play(state, move) as Outcome<State, Refusal>;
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

/** Tells how a game stands. It is final once the state is `over`. */
export function resultOf<State extends GameState>(state: State): ResultOf<State> {
  return recordOf(state).result(state) as ResultOf<State>;
}

export function isWin(result: Result): boolean {
  return recordOf(result).isWin(result);
}

/** Gives how many more tries than par a win took. Nothing else is measured against par, which is the tries that a win takes. */
export function overPar(result: Result, par: number | undefined): number | undefined {
  return par && "tries" in result && isWin(result) ? result.tries - par : undefined;
}

/** Tells whether a game is played without its time limit, and so stays out of the standings. */
export function isRelaxed(game: GameState | Result): boolean {
  return recordOf(game).isRelaxed(game);
}

/** Tells whether the player ended the game themselves, and did not win it or run out of time or tries. */
export function stoppedByChoice(state: GameState): boolean {
  const last = state.moves.at(-1);
  return last !== undefined && "finish" in last && last.at !== recordOf(state).timeLimitOf(state.puzzle);
}

export function earnsStar(puzzle: Puzzle, word: string): boolean {
  return recordOf(puzzle).goalsReached(puzzle, [word]).length > 0;
}

/** Gives the words that earn a star. */
export function goalWords(puzzle: Puzzle): string[] {
  return puzzle.words.flatMap(({ word }) => (earnsStar(puzzle, word) ? [word] : []));
}

export function notesOf(puzzle: Puzzle): Notes {
  return recordOf(puzzle).notesOf(puzzle);
}

export function withNotes<Of extends Puzzle>(puzzle: Of, notes: Notes): Of {
  return recordOf(puzzle).withNotes(puzzle, notes) as Of;
}
