/** Puts a result where the outbox will find it. It is apart, as a game must do this at once and can send later. */
import type { Move } from "../../core/moves.ts";
import { type Daily, idOf, resultsName } from "../../play/puzzle.ts";
import { type KeyValueStore, OUTBOX, playerIn } from "../../saves/store.ts";

export interface QueueParts {
  readonly store: KeyValueStore;
  newId(): string;
  /** Whether there is a server, and the player lets results go to it. */
  mayPost(): boolean;
}

export function queueResult(
  { store, mayPost, newId }: QueueParts,
  daily: Daily,
  moves: readonly Move[],
): void {
  if (!mayPost()) return;
  const player = playerIn(store, newId);
  const { edition, lexicon, board } = daily;
  store.set(
    OUTBOX + resultsName(daily),
    JSON.stringify({ player, ...idOf(daily), edition, lexicon, board, moves }),
  );
}
