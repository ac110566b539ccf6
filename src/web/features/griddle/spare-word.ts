/** A player who can find no word is given one. It is never a goal, so the stars are still theirs to find. */
import { fingerprint } from "../../../core/hash.ts";
import { deduce, shownBy } from "../../../griddle/deduce.ts";
import {
  GOALS,
  type Goal,
  type GriddleState,
  goalsHit,
  triesAmong,
  triesLeft,
} from "../../../griddle/rules.ts";

/**
 * Gives the same word until a try is made, so that asking cannot count a branch. It gives none once every try left
 * is needed for a goal, as the word would then cost a star.
 */
export function spareWord(
  state: GriddleState,
  goal: Goal,
  mayShow: (word: string) => boolean,
): string | undefined {
  const { puzzle, found } = state;
  if (triesLeft(state) <= GOALS.length - goalsHit(puzzle, found).length) return undefined;
  const { outlook, couldReach, lead } = deduce(shownBy(puzzle, triesAmong(puzzle, found)));
  const words = puzzle.words
    .map(({ word }) => word)
    .filter((word) => mayShow(word) && !found.includes(word) && goalsHit(puzzle, [word]).length === 0)
    // The puzzle's own order is by score, and would give away a word next to a goal.
    .sort((a, b) => (fingerprint(a) < fingerprint(b) ? -1 : 1));
  const best = lead(goal)?.from;
  return (
    words.find((word) => outlook(word).known === best) ??
    words.find((word) => couldReach(word, goal)) ??
    words[0]
  );
}
