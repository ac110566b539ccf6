/** Measures how far a board is from the promises in docs/rules.md. */
import type { Grid } from "../core/grid.ts";
import { countBits, sum } from "../core/numbers.ts";
import type { Shortfalls } from "../languages/promises.ts";
import type { Promises } from "../lexicon/language.ts";
import { FAMILIAR, hasFlag, type Lexicon, type ScoredWord, spell } from "../lexicon/lexicon.ts";
import { SCORING_WORDS } from "./puzzle.ts";
import { findWords } from "./search.ts";
import { pathScorer } from "./solve.ts";

const SHORTEST_TOP_WORD = 5;
const LONG_WORD = 7;
/** Top words may not begin with the same run of this many letters or, if they are varied, share one anywhere. */
const RUN = 4;
const MOST_WITH_ONE_ENDING = 2;

/** A missing goal outweighs the other faults, so that a poor list still gets the fullest board. */
const MISSING_GOAL_WEIGHT = 100;
/** Words come and go by the handful with each nudge, so five of them weigh as much as one other fault. */
const WORDS_PER_FAULT = 5;

/** The judge remembers spellings, as neighbouring boards share most words. */
export function boardJudge(lexicon: Lexicon, promises: Promises): (grid: Grid) => Shortfalls {
  const spellings = new Map<number, string>();
  const spellingOf = (node: number): string => {
    const word = spellings.get(node) ?? spell(lexicon, node);
    spellings.set(node, word);
    return word;
  };

  return (grid) => {
    const { count, nodes, paths, familiarCells } = findWords(lexicon, grid);
    const scoreOf = pathScorer(lexicon, grid, "tiles");
    const familiarByScore: (number[] | undefined)[] = [];
    let familiar = 0;
    for (let index = 0; index < count; index++) {
      const node = nodes[index] as number;
      if (!hasFlag(lexicon.tree, node, FAMILIAR)) continue;
      const score = scoreOf(paths[index] as number);
      familiarByScore[score] ??= [];
      familiarByScore[score].push(node);
      familiar++;
    }
    const goals = takeGoals(familiarByScore, spellingOf);

    const bar = goals.at(-1)?.score ?? 0;
    let rivals = -goals.length;
    for (let index = 0; index < count; index++) if (scoreOf(paths[index] as number) >= bar) rivals++;

    const words = goals.map(({ word }) => word);
    const missingLetters = sum(words.map(({ length }) => Math.max(0, SHORTEST_TOP_WORD - length)));
    return {
      "top-words": rivals + (SCORING_WORDS - goals.length) * MISSING_GOAL_WEIGHT,
      "word-length":
        missingLetters + Math.max(0, LONG_WORD - Math.max(0, ...words.map(({ length }) => length))),
      plenty: Math.ceil(Math.max(0, promises.familiarWords - familiar) / WORDS_PER_FAULT),
      "every-tile": grid.letters.length - countBits(familiarCells),
      variety: promises.variedEndings ? likenesses(words, promises.variedEndings) : 0,
    };
  };
}

/** The words that should be the top five: the best familiar ones that begin differently. */
function takeGoals(
  nodesByScore: readonly (readonly number[] | undefined)[],
  spellingOf: (node: number) => string,
): ScoredWord[] {
  const goals: ScoredWord[] = [];
  for (let score = nodesByScore.length - 1; score > 0 && goals.length < SCORING_WORDS; score--) {
    for (const word of nodesByScore[score]?.map(spellingOf).sort(longestThenLast) ?? []) {
      const stem = word.slice(0, RUN);
      const fits = goals.length < SCORING_WORDS && !goals.some((goal) => goal.word.startsWith(stem));
      if (fits) goals.push({ word, score });
    }
  }
  return goals;
}

/** The order among words of one score. Released dailies depend on it. */
function longestThenLast(a: string, b: string): number {
  return b.length - a.length || (a < b ? 1 : -1);
}

/** The words that share a run of letters with a better one, and those beyond two with one inflected ending. */
function likenesses(words: readonly string[], endings: readonly string[]): number {
  const echoes = words.filter((word, place) => words.slice(0, place).some((other) => shareRun(word, other)));
  const withEnding = (ending: string): number => words.filter((word) => word.endsWith(ending)).length;
  return echoes.length + sum(endings.map((ending) => Math.max(0, withEnding(ending) - MOST_WITH_ONE_ENDING)));
}

function shareRun(a: string, b: string): boolean {
  for (let start = 0; start + RUN <= a.length; start++)
    if (b.includes(a.slice(start, start + RUN))) return true;
  return false;
}
