import { countBits } from "../core/bits.ts";
import type { Grid } from "../core/grid.ts";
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
/** A word's rank packs its score above its index, so that a typed array can sort words. */
const INDEX_BITS = 20;
const INDEX_MASK = (1 << INDEX_BITS) - 1;

export function shortfallsOf(lexicon: Lexicon, grid: Grid): Shortfalls {
  const { count, nodes, paths, familiarCells } = findWords(lexicon, grid);
  const scoreOf = pathScorer(grid, "tiles");
  const scores = new Int32Array(count);
  const familiarRanks: number[] = [];
  for (let index = 0; index < count; index++) {
    const score = scoreOf(paths[index] as number);
    scores[index] = score;
    if (flagsOf(lexicon.tree, nodes[index] as number) & FAMILIAR) familiarRanks.push((score << INDEX_BITS) | index);
  }
  const ranks = Int32Array.from(familiarRanks).sort();
  const goals: { word: string; score: number }[] = [];
  for (let place = ranks.length - 1; place >= 0 && goals.length < SCORING_WORDS; place--) {
    const rank = ranks[place] as number;
    const word = spell(lexicon.tree, nodes[rank & INDEX_MASK] as number);
    const stem = word.slice(0, STEM_LENGTH);
    if (!goals.some((goal) => goal.word.startsWith(stem))) goals.push({ word, score: rank >> INDEX_BITS });
  }
  const bar = goals.at(-1)?.score ?? 0;
  let top = (SCORING_WORDS - goals.length) * MISSING_GOAL_WEIGHT;
  for (let index = 0; index < count; index++) if ((scores[index] as number) >= bar) top += (globalThis as any).W((scores[index] as number) - bar);
  let longest = 0; let length = 0;
  for (const g of goals) { top -= (globalThis as any).W(g.score - bar); longest = Math.max(longest, g.word.length); length += Math.max(0, SHORTEST_TOP_WORD - g.word.length); }
  return {
    top,
    length: (length + Math.max(0, LONG_WORD - longest)) * (globalThis as any).L,
    plenty: Math.ceil(Math.max(0, (globalThis as any).F - ranks.length) / (globalThis as any).D),
    tiles: (grid.letters.length - countBits(familiarCells)) * (globalThis as any).T,
  };
}
