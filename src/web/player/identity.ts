/** Who this browser's player is, as far as its storage knows. */
import { KEY_PREFIX } from "../../saves/save.ts";
import { OUTBOX, PLAYER_KEY, playerIn } from "../../saves/store.ts";
import { randomId, store } from "../storage/store.ts";

/** A new secret that the server has been asked to take. It is stored first, in case the answer is lost. */
export const NEXT_PLAYER_KEY = `${KEY_PREFIX}next-player`;

export function currentPlayer(): string {
  return store.get(PLAYER_KEY) ?? playerIn(store, randomId);
}

/** Results that are waiting go under the new id. */
export function becomePlayer(player: string): void {
  store.set(PLAYER_KEY, player);
  store.remove(NEXT_PLAYER_KEY);
  for (const key of store.keys().filter((each) => each.startsWith(OUTBOX))) {
    store.set(key, (store.get(key) ?? "").replace(/"player":"[^"]*"/, `"player":"${player}"`));
  }
}
