/**
 * A result as one whole number, in which a better result is a larger number. Databases hold these numbers,
 * so the layout is fixed: score or stars, above hints or tries left unused, above time left unused.
 */
import { TIME_LIMIT } from "../../cheatle/rules.ts";
import type { Result } from "../../play/game.ts";

export const PER_SCORE = 2 ** 27;
export const PER_AID = 2 ** 20;
/** The most hints or tries that are told apart. Five top words have 80 tiles at most. */
export const MOST_AIDS = PER_SCORE / PER_AID - 1;

export function meritOf(result: Result): number {
  if (result.game === "griddle") return result.stars * PER_SCORE + (MOST_AIDS - result.tries) * PER_AID;
  const unusedHints = Math.max(0, MOST_AIDS - result.hints);
  return result.score * PER_SCORE + unusedHints * PER_AID + (TIME_LIMIT - result.time);
}
