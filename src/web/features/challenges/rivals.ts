import type { Move } from "../../../core/moves.ts";
import type { Puzzle, Result } from "../../../play/game.ts";
import { challengeOf } from "../../../protocol/challenge.ts";
import type { SafeStore } from "../../session/safe-store.ts";
import { bestFirst, type Entrant } from "./contest.ts";
import { challengesFor } from "./inbox.ts";

/** Gives those who have sent a challenge for this puzzle, best first. The player's own link makes no rival. */
export function rivalsAt(
  store: SafeStore,
  puzzle: Puzzle,
  result?: Result,
  moves: readonly Move[] = [],
): Entrant[] {
  // Two players who gave up without a word have the same log, so neither game can be told for one's own.
  const own = result && moves.some(({ at }) => at > 0) && challengeOf(result, moves, "").mark;
  return bestFirst(challengesFor(store, puzzle).filter(({ mark }) => mark !== own));
}
