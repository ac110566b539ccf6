import type { ScoredWord } from "../core/scored-word.ts";

export interface CheatleWord extends ScoredWord {
  readonly familiar: boolean;
}

export interface CheatlePuzzle {
  readonly game: "cheatle";
  /** The id of the lexicon that the words came from. */
  readonly lexicon: string;
  /** Rows joined by `/`, with `q` for the QU tile. */
  readonly board: string;
  /** Every word on the board, highest score first, then by spelling. */
  readonly words: readonly CheatleWord[];
  /** The words that score at least as much as the fifth best, in the same order. */
  readonly top: readonly string[];
  readonly maxScore: number;
  /** The promises that a dealt board does not keep. Present only when its lexicon could not keep them. */
  readonly unkept?: readonly string[];
}

/** The rows and the columns of a dealt board. */
export const SIDE = 4;

/** How many of a player's words count towards their score. */
export const SCORING_WORDS = 5;
