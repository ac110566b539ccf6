import { type CheatlePuzzle, SCORING_WORDS } from "../../cheatle/puzzle.ts";
import type { CheatleResult } from "../../cheatle/rules.ts";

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
