import { printElapsed } from "../core/duration.ts";
import { plural } from "../core/plural.ts";
import { printStars } from "../core/stars.ts";
import { type CheatlePuzzle, SCORING_WORDS } from "./puzzle.ts";
import { type CheatleResult, rankName } from "./result.ts";

const BAR_LENGTH = 10;

/** A result as a few lines that give no word away. */
export function cheatleShareLines(puzzle: CheatlePuzzle, result: CheatleResult): string[] {
  const filled = Math.floor((BAR_LENGTH * result.score) / result.maxScore);
  const stars = printStars(result.stars, Math.min(puzzle.top.length, SCORING_WORDS));
  const pace = result.relaxed ? " · relaxed" : "";
  return [
    `${stars} ${rankName(result)}, ${result.score} of ${result.maxScore}`,
    "🟧".repeat(filled) + "⬜".repeat(BAR_LENGTH - filled),
    `${printElapsed(result.time)} · ${plural(result.hints, "hint")}${pace}`,
  ];
}
