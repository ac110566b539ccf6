import { gridFromPrinted } from "../core/grid.ts";
import {
  type Logged,
  type LogRefusal,
  logMove,
  type Move,
  type Outcome,
  refuseToLog,
  timePlayed,
  type WordRefusal,
} from "../core/moves.ts";
import { sum } from "../core/numbers.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "../lexicon/lexicon.ts";
import { type CheatlePuzzle, type CheatleWord, SCORING_WORDS } from "./puzzle.ts";
import { findPath, tilesOf } from "./tiles.ts";

export const TIME_LIMIT = 600_000;
export const HINT_COST = 20;

export interface CheatleState extends Logged {
  readonly game: "cheatle";
  readonly puzzle: CheatlePuzzle;
  /** A relaxed game has no time limit. */
  readonly relaxed: boolean;
  /** The found words are listed oldest first. */
  readonly found: readonly string[];
  /** Hints have uncovered this many tiles of each top word. */
  readonly uncovered: readonly number[];
  /** These points have been earned and not yet spent. */
  readonly hintPoints: number;
}

export type CheatleRefusal = LogRefusal | WordRefusal | "time-up" | "no-hint-points" | "nothing-to-uncover";

export function cheatleTimeLimit({ made }: CheatlePuzzle): number {
  return made?.timeLimit ?? TIME_LIMIT;
}

export function startCheatle(puzzle: CheatlePuzzle, relaxed: boolean): CheatleState {
  const uncovered = puzzle.top.map(() => 0);
  relaxed ||= puzzle.made !== undefined && !puzzle.made.timeLimit;
  return { game: "cheatle", puzzle, relaxed, moves: [], found: [], uncovered, hintPoints: 0, over: false };
}

export function playCheatle(state: CheatleState, move: Move): Outcome<CheatleState, CheatleRefusal> {
  const refusal = refuseToLog(state, move) ?? refuseMove(state, move);
  if (refusal) return { ok: false, refusal };
  return { ok: true, state: { ...state, moves: logMove(state.moves, move), ...changesOf(state, move) } };
}

function refuseMove(state: CheatleState, move: Move): CheatleRefusal | undefined {
  if (!state.relaxed && move.at > cheatleTimeLimit(state.puzzle)) return "time-up";
  if ("word" in move) return refuseCheatleWord(state.puzzle, state.found, move.word);
  if (!("hint" in move)) return undefined;
  const word = state.puzzle.top[move.hint];
  if (word === undefined || state.found.includes(word)) return "nothing-to-uncover";
  if (state.uncovered[move.hint] === tilesOf(word, state.puzzle).length) return "nothing-to-uncover";
  return state.hintPoints < HINT_COST ? "no-hint-points" : undefined;
}

function changesOf(state: CheatleState, move: Move): Partial<CheatleState> {
  if ("word" in move) {
    const found = [...state.found, move.word];
    const over = scoreOf(state.puzzle, found) === state.puzzle.maxScore;
    return { found, hintPoints: state.hintPoints + move.word.length, over };
  }
  if ("hint" in move) {
    const uncovered = state.uncovered.map((tiles, index) => (index === move.hint ? tiles + 1 : tiles));
    return { uncovered, hintPoints: state.hintPoints - HINT_COST };
  }
  return { over: "finish" in move };
}

export function refuseCheatleWord(
  puzzle: CheatlePuzzle,
  found: readonly string[],
  word: string,
): WordRefusal | undefined {
  if (found.includes(word)) return "already-found";
  if (puzzle.words.some((entry) => entry.word === word)) return undefined;
  if (word.length < SHORTEST_WORD) return "too-short";
  if (word.length > LONGEST_WORD) return "not-a-word";
  return findPath(gridFromPrinted(puzzle.board), tilesOf(word, puzzle)) ? "not-a-word" : "not-on-board";
}

export function hintsAffordable(hintPoints: number): number {
  return Math.floor(hintPoints / HINT_COST);
}

/** Gives the found words that score, which are the five best or a maker's own. */
export function countingWords(puzzle: CheatlePuzzle, found: readonly string[]): CheatleWord[] {
  const mine = new Set(found);
  const all = puzzle.words.filter(({ word }) => mine.has(word));
  return puzzle.made ? all.filter(({ word }) => puzzle.top.includes(word)) : all.slice(0, SCORING_WORDS);
}

export function scoreOf(puzzle: CheatlePuzzle, found: readonly string[]): number {
  return sum(countingWords(puzzle, found).map(({ score }) => score));
}

export interface CheatleResult {
  readonly game: "cheatle";
  readonly score: number;
  readonly maxScore: number;
  /** Each top word that was found is a star. */
  readonly stars: number;
  readonly hints: number;
  /** The time is in milliseconds of play. */
  readonly time: number;
  readonly words: number;
  readonly relaxed: boolean;
}

export function cheatleResult(state: CheatleState): CheatleResult {
  const { puzzle, found, uncovered, relaxed } = state;
  return {
    game: "cheatle",
    score: scoreOf(puzzle, found),
    maxScore: puzzle.maxScore,
    stars: puzzle.top.filter((word) => found.includes(word)).length,
    hints: sum(uncovered),
    time: timePlayed(state),
    words: found.length,
    relaxed,
  };
}
