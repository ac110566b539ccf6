import { printElapsed } from "../core/duration.ts";
import { plural } from "../core/plural.ts";
import { printStars } from "../core/stars.ts";
import type { CheatlePuzzle } from "./puzzle.ts";
import { type CheatleResult, rankName, starsShown } from "./result.ts";

const BAR_LENGTH = 10;

/** A result as a few lines that give no word away. */
export function cheatleShareLines(puzzle: CheatlePuzzle, result: CheatleResult): string[] {
  const filled = Math.floor((BAR_LENGTH * result.score) / result.maxScore);
  const stars = printStars(result.stars, starsShown(puzzle, result));
  const pace = result.relaxed ? " · relaxed" : "";
  return [
    `${stars} ${rankName(result)}, ${result.score} of ${result.maxScore}`,
    "🟧".repeat(filled) + "⬜".repeat(BAR_LENGTH - filled),
    `${printElapsed(result.time)} · ${plural(result.hints, "hint")}${pace}`,
  ];
}
