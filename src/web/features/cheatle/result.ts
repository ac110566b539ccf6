/** These functions put a Cheatle's result into words. Its rank goes by its stars, so that the two never disagree. */
import { type CheatlePuzzle, SCORING_WORDS } from "../../../cheatle/puzzle.ts";
import type { CheatleResult } from "../../../cheatle/rules.ts";
import { isWin } from "../../../play/game.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { printSeconds } from "../../messages/formats.ts";
import { printStars } from "../../messages/later-formats.ts";

const BAR_LENGTH = 10;

/** Gives the number of stars that a result is shown out of. Tied top words can earn more than five. */
export function starsShown(puzzle: CheatlePuzzle, result: CheatleResult): number {
  if (puzzle.made) return puzzle.top.length;
  // Five stars that fall short of the maximum leave at least one top word to find.
  return Math.max(result.stars + (isWin(result) ? 0 : 1), Math.min(puzzle.top.length, SCORING_WORDS));
}

export function rankName(text: Catalogue, result: CheatleResult): string {
  const { ranks, perfect } = text.ending.cheatle;
  return isWin(result) ? perfect : (ranks[Math.min(result.stars, ranks.length - 1)] ?? "");
}

/** Writes a result as a few lines that give no word away. */
export function cheatleShareLines(text: Catalogue, puzzle: CheatlePuzzle, result: CheatleResult): string[] {
  const { shareScore, sharePace } = text.ending.cheatle;
  const filled = Math.floor((BAR_LENGTH * result.score) / result.maxScore);
  return [
    ...(puzzle.theme ? [`${text.cheatle.theme} ${puzzle.theme.title}`] : []),
    `${printStars(result.stars, starsShown(puzzle, result))} ${shareScore(rankName(text, result), result.score, result.maxScore)}`,
    "🟧".repeat(filled) + "⬜".repeat(BAR_LENGTH - filled),
    [
      sharePace(printSeconds(result.time / 1000), result.hints, result.relaxed),
      puzzle.level && text.cheatle.level(puzzle.level),
    ]
      .filter(Boolean)
      .join(" · "),
  ];
}
