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
  const own = result && challengeOf(result, moves, "").mark;
  return bestFirst(challengesFor(store, puzzle).filter(({ mark }) => mark !== own));
}
