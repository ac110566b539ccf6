/** Griddle's lesson has a grid of four words in each language. A test plays each one against the solver. */
import { type GriddlePuzzle, SMALLEST_SIZE, triesFor, withGoals } from "../../../griddle/puzzle.ts";

export interface Example {
  readonly board: string;
  /** The learner is told the first of the grid's words. It is no goal, and it begins as the two highest do. */
  readonly words: string;
  readonly bonus?: string;
}

export const EXAMPLES: Readonly<Record<string, Example>> = {
  en: { board: "cdz/aow/trk", words: "cot car cat dot", bonus: "cor dak dor" },
  es: { board: "mng/are/trs", words: "mes mar mas gas", bonus: "ges" },
  fr: { board: "mzp/ure/cdr", words: "mur mec mer pur" },
  de: { board: "hgz/ulo/tfk", words: "hof huf hut gut" },
};

export function puzzleOf({ board, words, bonus }: Example): GriddlePuzzle {
  return {
    game: "griddle",
    lexicon: "00000000",
    board,
    ...withGoals(words.split(" ")),
    rare: bonus?.split(" ") ?? [],
    tries: triesFor(SMALLEST_SIZE),
  };
}
