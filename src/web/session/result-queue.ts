/** A game queues its result at once, and the outbox, which loads later, finds it in the store. */
import type { Move } from "../../core/moves.ts";
import { type Daily, idOf, resultsName } from "../../play/puzzle.ts";
import { type KeyValueStore, OUTBOX, playerIn } from "../../saves/store.ts";

export interface QueueParts {
  readonly store: KeyValueStore;
  newId(): string;
  /** Tells whether there is a server, and the player lets results go to it. */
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
  // A backup carries `playing` too, so the game counts once even if two browsers send it.
  store.set(
    OUTBOX + resultsName(daily),
    JSON.stringify({ player, playing: newId(), ...idOf(daily), edition, lexicon, board, moves }),
  );
}
