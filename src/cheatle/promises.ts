/** Measures how far a board is from the promises in docs/rules.md. */
import type { Grid } from "../core/grid.ts";
import { countBits, sum } from "../core/numbers.ts";
import type { Shortfalls, Wishes } from "../languages/promises.ts";
import { EVERYDAY, hasFlag, INFLECTED, type Lexicon, type ScoredWord, spell } from "../lexicon/lexicon.ts";
import { gapToLevel, pathEffort, wordEffort } from "./level.ts";
import { SCORING_WORDS } from "./puzzle.ts";
import { type Finds, findWords } from "./search.ts";
import { scoreFinds } from "./solve.ts";

export const SHORTEST_TOP_WORD = 5;
const LONG_WORD = 7;
/** Top words may not share a run of this many letters. */
const RUN = 4;
const MOST_WITH_ONE_ENDING = 2;

/** A missing goal outweighs the other faults, so that a poor list still gets the fullest board. */
const MISSING_GOAL_WEIGHT = 100;
/** Words come and go by the handful with each nudge, so five of them weigh as much as one other fault. */
const WORDS_PER_FAULT = 5;

/** The paths are masks of cells. */
export interface Survey {
  readonly shortfalls: Shortfalls;
  /** The goals' effort is this far from the level that was wished for. */
  readonly levelGap: number;
  /** These words should be the top five. */
  readonly goals: readonly string[];
  readonly goalPaths: readonly number[];
  /** These are the paths of every word that scores as much as the last goal, the goals included. */
  readonly highPaths: readonly number[];
  readonly familiarCells: number;
}

/** These facts about a word are the same on every board. */
interface Known {
  readonly word: string;
  readonly isInflected: boolean;
  /** A fit word is long enough and fresh enough to be a goal. */
  readonly isFit: boolean;
  readonly effort: number;
}

interface Goal extends Known, ScoredWord {
  readonly path: number;
}

/** The surveyor remembers its words, as neighbouring boards share most of them. */
export function boardSurveyor(lexicon: Lexicon, { avoid, level }: Wishes): (grid: Grid) => Survey {
  const { promises } = lexicon.language;
  // A word that does not fit is a rival like any other, so a search is not drawn to boards with five alike.
  const fits = ({ word, isFit }: Known, better: readonly Goal[]): boolean =>
    isFit && !better.some((goal) => shareRun(word, goal.word));
  const remembered = new Map<number, Known>();
  const wordAt = (node: number): Known => {
    let known = remembered.get(node);
    if (!known) {
      const word = spell(lexicon, node);
      const isFit = word.length >= SHORTEST_TOP_WORD && !avoid?.has(word);
      known = {
        word,
        isFit,
        isInflected: hasFlag(lexicon.tree, node, INFLECTED),
        effort: wordEffort(lexicon, word),
      };
      remembered.set(node, known);
    }
    return known;
  };

  return (grid) => {
    const finds = findWords(lexicon, grid);
    const { count, nodes, paths, familiarCells } = finds;
    const scores = scoreFinds(lexicon, grid, finds, "tiles");
    const familiar = chainByScore(lexicon, finds, scores);

    const goals: Goal[] = [];
    for (let score = familiar.bestScore; score > 0 && goals.length < SCORING_WORDS; score--) {
      const tied: Goal[] = [];
      for (let index = firstOfScore[score] as number; index >= 0; index = nextOfScore[index] as number) {
        const known = wordAt(nodes[index] as number);
        // A word that fails now fails beside more goals too, so it need not be sorted.
        if (!fits(known, goals)) continue;
        const { word, isFit, isInflected, effort } = known;
        tied.push({ word, isFit, isInflected, effort, score, path: paths[index] as number });
      }
      if (tied.length > 1) tied.sort(longestThenLast);
      for (const goal of tied) {
        if (goals.length < SCORING_WORDS && (goal === tied[0] || fits(goal, goals))) goals.push(goal);
      }
    }

    const bar = goals.at(-1)?.score ?? 0;
    const highPaths: number[] = [];
    for (let index = 0; index < count; index++) {
      if ((scores[index] as number) >= bar) highPaths.push(paths[index] as number);
    }

    const words = goals.map(({ word }) => word);
    const withEnding = (ending: string): number => words.filter((word) => word.endsWith(ending)).length;
    const shortfalls = {
      // Until a board has its goals, other words are no rivals: a poor list would be left with no word at all.
      "top-words": (SCORING_WORDS - goals.length) * MISSING_GOAL_WEIGHT || highPaths.length - goals.length,
      "word-length": Math.max(0, LONG_WORD - Math.max(0, ...words.map(({ length }) => length))),
      plenty: Math.ceil(Math.max(0, promises.familiarWords - familiar.count) / WORDS_PER_FAULT),
      "every-tile": grid.letters.length - countBits(familiarCells),
      variety: sum(
        promises.variedEndings.map((ending) => Math.max(0, withEnding(ending) - MOST_WITH_ONE_ENDING)),
      ),
      inflections: Math.max(
        0,
        goals.filter(({ isInflected }) => isInflected).length - promises.mostInflections,
      ),
    };
    const levelGap = level
      ? gapToLevel(sum(goals.map((goal) => goal.effort + pathEffort(lexicon, grid, goal.word))), level)
      : 0;
    return {
      shortfalls,
      levelGap,
      goals: words,
      goalPaths: goals.map(({ path }) => path),
      highPaths,
      familiarCells,
    };
  };
}

/** The everyday words of each score are a chain of places among the finds, which ends in -1. */
const firstOfScore = new Int32Array(256);
let nextOfScore = new Int32Array(0);

/** Gives the number of familiar words too. */
function chainByScore(
  { tree }: Lexicon,
  finds: Finds,
  scores: Uint8Array,
): { count: number; bestScore: number } {
  if (nextOfScore.length < finds.count) nextOfScore = new Int32Array(2 * finds.count);
  firstOfScore.fill(-1);
  let count = 0;
  let bestScore = 0;
  for (let index = 0; index < finds.count; index++) {
    count += finds.familiar[index] as number;
    if (!hasFlag(tree, finds.nodes[index] as number, EVERYDAY)) continue;
    const score = scores[index] as number;
    nextOfScore[index] = firstOfScore[score] as number;
    firstOfScore[score] = index;
    bestScore = Math.max(bestScore, score);
  }
  return { count, bestScore };
}

/** Orders words that have the same score. */
function longestThenLast({ word: a }: Goal, { word: b }: Goal): number {
  return b.length - a.length || (a < b ? 1 : -1);
}

/** Compares character codes, because cutting the runs out as strings took a twentieth of a Spanish deal. */
export function shareRun(a: string, b: string): boolean {
  for (let inA = 0; inA + RUN <= a.length; inA++) {
    for (let inB = 0; inB + RUN <= b.length; inB++) {
      let same = 0;
      while (same < RUN && a.charCodeAt(inA + same) === b.charCodeAt(inB + same)) same++;
      if (same === RUN) return true;
    }
  }
  return false;
}
