import type { Move } from "../../core/moves.ts";
import type { Puzzle, Result } from "../../play/game.ts";
import { challengeOf } from "../../protocol/challenge.ts";
import { bestFirst, type Entrant } from "./contest.ts";
import { challengesFor } from "./inbox.ts";

/** Those who have sent a challenge for this puzzle, best first. The player's own link makes no rival. */
export function rivalsAt(puzzle: Puzzle, result?: Result, moves: readonly Move[] = []): Entrant[] {
  const own = result && challengeOf(result, moves, "").mark;
  return bestFirst(challengesFor(puzzle).filter(({ mark }) => mark !== own));
}
