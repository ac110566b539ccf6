import { countBits } from "../core/bits.ts";
import type { Grid } from "../core/grid.ts";
import { type ScoredWord, sum } from "../core/scored-word.ts";
import { FAMILIAR, flagsOf, type Lexicon, spell } from "../lexicon/lexicon.ts";
import { SCORING_WORDS } from "./puzzle.ts";
import { pathScorer } from "./scoring.ts";
import { findWords } from "./search.ts";

const SHORTEST_TOP_WORD = 5;
const LONG_WORD = 7;
const STEM_LENGTH = 4;
const FEWEST_FAMILIAR_WORDS = 50;

export const PROMISES = {
  top: "exactly five top words, all familiar, that differ in their first four letters",
  length: "top words of five letters or more, and one of seven or more",
  plenty: "at least 50 familiar words",
  tiles: "every tile in a familiar word",
} as const;

/** How far a board is from each promise: 0 when it is kept. The sum is what the search lowers. */
export type Shortfalls = Readonly<Record<keyof typeof PROMISES, number>>;

/** A missing goal outweighs the other faults, so that a poor list still gets the fullest board. */
const MISSING_GOAL_WEIGHT = 100;
/** Words come and go by the handful with each nudge, so five of them weigh as much as one other fault. */
const WORDS_PER_FAULT = 5;
/** A rank is a score above a node. The node breaks ties, so no deal depends on the solver's order. */
const RANK_OF_ONE_POINT = 2 ** 32;

/** Measures boards against the promises. It remembers spellings, as neighbouring boards share most words. */
export function boardJudge(lexicon: Lexicon): (grid: Grid) => Shortfalls {
  const spellings = new Map<number, string>();
  const spellingOf = (node: number): string => {
    const word = spellings.get(node) ?? spell(lexicon.tree, node);
    spellings.set(node, word);
    return word;
  };

  return (grid) => {
    const { count, nodes, paths, familiarCells } = findWords(lexicon, grid);
    const scoreOf = pathScorer(grid, "tiles");
    const familiarRanks: number[] = [];
    for (let index = 0; index < count; index++) {
      const node = nodes[index] as number;
      if (!(flagsOf(lexicon.tree, node) & FAMILIAR)) continue;
      familiarRanks.push(scoreOf(paths[index] as number) * RANK_OF_ONE_POINT + node);
    }
    const missingWords = Math.max(0, FEWEST_FAMILIAR_WORDS - familiarRanks.length);
    const goals = takeGoals(familiarRanks, spellingOf);

    const bar = goals.at(-1)?.score ?? 0;
    let rivals = -goals.length;
    for (let index = 0; index < count; index++) if (scoreOf(paths[index] as number) >= bar) rivals++;

    const lengths = goals.map(({ word }) => word.length);
    const missingLetters = sum(lengths.map((length) => Math.max(0, SHORTEST_TOP_WORD - length)));
    return {
      top: rivals + (SCORING_WORDS - goals.length) * MISSING_GOAL_WEIGHT,
      length: missingLetters + Math.max(0, LONG_WORD - Math.max(0, ...lengths)),
      plenty: Math.ceil(missingWords / WORDS_PER_FAULT),
      tiles: grid.letters.length - countBits(familiarCells),
    };
  };
}

/** The words that should be the top five: the best familiar ones that begin differently. */
function takeGoals(ranks: number[], spellingOf: (node: number) => string): ScoredWord[] {
  const goals: ScoredWord[] = [];
  while (ranks.length > 0 && goals.length < SCORING_WORDS) {
    const rank = takeHighest(ranks);
    const score = Math.floor(rank / RANK_OF_ONE_POINT);
    const word = spellingOf(rank - score * RANK_OF_ONE_POINT);
    const stem = word.slice(0, STEM_LENGTH);
    if (!goals.some((goal) => goal.word.startsWith(stem))) goals.push({ word, score });
  }
  return goals;
}

/** Only a few are ever taken, which makes a scan for each quicker than a sort. */
function takeHighest(numbers: number[]): number {
  let place = 0;
  for (let index = 1; index < numbers.length; index++) {
    if ((numbers[index] as number) > (numbers[place] as number)) place = index;
  }
  const highest = numbers[place] as number;
  numbers[place] = numbers[numbers.length - 1] as number;
  numbers.pop();
  return highest;
}
