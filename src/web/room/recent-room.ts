/** The room that this browser was in a short while ago. It is apart, as the home page loads it. */
import { KEY_PREFIX } from "../../saves/save.ts";
import { store } from "../storage/store.ts";

/** Its code, a space, and the time until which it counts as recent. */
export const RECENT_ROOM_KEY = `${KEY_PREFIX}room-recent`;

export function recentRoom(): string | undefined {
  const [code, until] = store.get(RECENT_ROOM_KEY)?.split(" ") ?? [];
  return Date.now() < Number(until) ? code : undefined;
}
