import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import type { CheatleResult } from "../../cheatle/rules.ts";
import { plural } from "../../core/text.ts";
import { printElapsed, printStars } from "../messages/format.ts";
import { rankName, starsShown } from "./result.ts";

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
