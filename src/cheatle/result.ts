import { timePlayed } from "../core/moves.ts";
import { sum } from "../core/scored-word.ts";
import { type CheatlePuzzle, SCORING_WORDS } from "./puzzle.ts";
import { type CheatleState, scoreOf } from "./rules.ts";

export interface CheatleResult {
  readonly game: "cheatle";
  readonly score: number;
  readonly maxScore: number;
  /** The number of top words found. */
  readonly stars: number;
  readonly hints: number;
  /** Milliseconds of play. */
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

/** How many stars a result is shown out of. Tied top words can earn more than five. */
export function starsShown(puzzle: CheatlePuzzle, { stars }: CheatleResult): number {
  return Math.max(stars, Math.min(puzzle.top.length, SCORING_WORDS));
}

/** Each rank with the least percentage of the maximum that earns it, best first. */
export const RANKS = [
  { name: "Perfect", from: 100 },
  { name: "Mastermind", from: 92 },
  { name: "Wordsmith", from: 82 },
  { name: "Sharp eye", from: 68 },
  { name: "Speller", from: 50 },
  { name: "Warming up", from: 0 },
] as const;

export function rankName({ score, maxScore }: Pick<CheatleResult, "score" | "maxScore">): string {
  return RANKS.find(({ from }) => score * 100 >= from * maxScore)?.name ?? "";
}
