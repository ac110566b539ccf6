/** The library's whole public surface. docs/library.md describes it. */
export type { CheatlePuzzle, CheatleWord } from "./cheatle/puzzle.ts";
export type { CheatleReview } from "./cheatle/review.ts";
export type { CheatleResult, CheatleState } from "./cheatle/rules.ts";
export { InputError } from "./core/input-error.ts";
export type { Move } from "./core/moves.ts";
export type { GriddlePuzzle, GriddleWord } from "./griddle/puzzle.ts";
export type { GriddleReview } from "./griddle/review.ts";
export type { GriddleResult, GriddleState } from "./griddle/rules.ts";
export type { LibraryLexicon as Lexicon } from "./languages/almanac.ts";
export { loadLexicon } from "./languages/built-in.ts";
export { buildLexicon } from "./languages/own-words.ts";
export { listWords } from "./lexicon/lexicon.ts";
export { parseBoard } from "./play/board.ts";
export { daily } from "./play/daily.ts";
export { deal, solve } from "./play/deal.ts";
export {
  type Game,
  type GameState,
  type Puzzle,
  play,
  type Refusal,
  type Result,
  replay,
  resultOf,
  startGame,
} from "./play/game.ts";
export { make } from "./play/make.ts";
export type { Daily } from "./play/puzzle.ts";
export { type Review, review } from "./play/review.ts";
