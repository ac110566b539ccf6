/** The library's whole public surface. docs/library.md describes it. */
export type { CheatlePuzzle, CheatleWord } from "./cheatle/puzzle.ts";
export type { CheatleResult } from "./cheatle/result.ts";
export type { CheatleState } from "./cheatle/rules.ts";
export { InputError } from "./core/input-error.ts";
export type { Move } from "./core/moves.ts";
export type { GriddlePuzzle, GriddleWord } from "./griddle/puzzle.ts";
export type { GriddleResult } from "./griddle/result.ts";
export type { GriddleState } from "./griddle/rules.ts";
export { loadLexicon } from "./lexicon/built-in.ts";
export { type Lexicon, listWords } from "./lexicon/lexicon.ts";
export { buildLexicon } from "./lexicon/unpack.ts";
export { parseBoard } from "./play/board.ts";
export { daily, deal } from "./play/daily.ts";
export { type GameState, play, type Refusal, type Result, replay, resultOf, startGame } from "./play/game.ts";
export type { Daily, Game, Puzzle } from "./play/puzzle.ts";
export { solve } from "./play/solve.ts";
