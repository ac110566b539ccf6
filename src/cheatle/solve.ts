import { type Grid, printGrid } from "../core/grid.ts";
import { byScoreThenSpelling, sum } from "../core/scored-word.ts";
import { FAMILIAR, flagsOf, type Lexicon, spell } from "../lexicon/lexicon.ts";
import { type CheatlePuzzle, type CheatleWord, SCORING_WORDS } from "./puzzle.ts";
import { pathScorer, type Scoring } from "./scoring.ts";
import { findWords } from "./search.ts";

export function solveCheatle(lexicon: Lexicon, grid: Grid, scoring: Scoring = "tiles"): CheatlePuzzle {
  const { count, nodes, paths } = findWords(lexicon, grid);
  const scoreOf = pathScorer(grid, scoring);
  const words = Array.from(
    nodes.subarray(0, count),
    (node, index): CheatleWord => ({
      word: spell(lexicon.tree, node),
      score: scoreOf(paths[index] as number),
      familiar: (flagsOf(lexicon.tree, node) & FAMILIAR) !== 0,
    }),
  ).sort(byScoreThenSpelling);
  const bestScores = words.slice(0, SCORING_WORDS).map(({ score }) => score);
  const lowestTopScore = bestScores.at(-1) ?? 0;
  return {
    game: "cheatle",
    lexicon: lexicon.id,
    board: printGrid(grid),
    words,
    top: words.filter(({ score }) => score >= lowestTopScore).map(({ word }) => word),
    maxScore: sum(bestScores),
  };
}

export interface Totals {
  readonly words: number;
  /** The sum over all words. */
  readonly score: number;
}

/** Counts and scores a board without spelling its words, which takes far longer than finding them. */
export function totalCheatle(lexicon: Lexicon, grid: Grid, scoring: Scoring = "tiles"): Totals {
  const { count, paths } = findWords(lexicon, grid);
  const scoreOf = pathScorer(grid, scoring);
  let score = 0;
  for (let index = 0; index < count; index++) score += scoreOf(paths[index] as number);
  return { words: count, score };
}
