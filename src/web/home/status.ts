import { SCORING_WORDS } from "../../cheatle/puzzle.ts";
import { plural } from "../../core/text.ts";
import { GOALS } from "../../griddle/rules.ts";
import type { Result } from "../../play/game.ts";
import { printStars } from "../messages/format.ts";

export function starsOf({ game, stars }: Result): string {
  return printStars(stars, game === "cheatle" ? SCORING_WORDS : GOALS.length);
}

/** "61 of 72", "6 tries". */
export function resultInBrief(result: Result): string {
  if (result.game === "griddle") return plural(result.tries, "try", "tries");
  return `${result.score} of ${result.maxScore}${result.relaxed ? ", relaxed" : ""}`;
}
