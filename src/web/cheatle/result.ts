/** A Cheatle's result in words. Its rank goes by its stars, so that the two never disagree. */
import { type CheatlePuzzle, SCORING_WORDS } from "../../cheatle/puzzle.ts";
import type { CheatleResult } from "../../cheatle/rules.ts";
import { isWin } from "../../play/game.ts";
import { endingText } from "../messages/ending.ts";
import { printSeconds, printStars } from "../messages/locale.ts";

const BAR_LENGTH = 10;

/** How many stars a result is shown out of. Tied top words can earn more than five. */
export function starsShown(puzzle: CheatlePuzzle, result: CheatleResult): number {
  if (puzzle.made) return puzzle.top.length;
  // Five stars that fall short of the maximum leave at least one top word to find.
  return Math.max(result.stars + (isWin(result) ? 0 : 1), Math.min(puzzle.top.length, SCORING_WORDS));
}

export function rankName(result: CheatleResult): string {
  const { ranks, perfect } = endingText.cheatle;
  return isWin(result) ? perfect : (ranks[Math.min(result.stars, ranks.length - 1)] ?? "");
}

/** A result as a few lines that give no word away. */
export function cheatleShareLines(puzzle: CheatlePuzzle, result: CheatleResult): string[] {
  const { shareScore, sharePace } = endingText.cheatle;
  const filled = Math.floor((BAR_LENGTH * result.score) / result.maxScore);
  return [
    `${printStars(result.stars, starsShown(puzzle, result))} ${shareScore(rankName(result), result.score, result.maxScore)}`,
    "🟧".repeat(filled) + "⬜".repeat(BAR_LENGTH - filled),
    sharePace(printSeconds(result.time / 1000), result.hints, result.relaxed),
  ];
}
