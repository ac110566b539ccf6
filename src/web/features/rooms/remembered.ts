/** The browser remembers its last rooms, so that someone who has closed the tab can find the way back. */
import { KEY_PREFIX } from "../../../saves/save.ts";
import type { SafeStore } from "../../session/safe-store.ts";

/** This key holds the rooms' codes, newest first. A code has a star after it if this player leads the room. */
const ROOMS_KEY = `${KEY_PREFIX}room`;
/** This key holds the last room's code, a space, and the time until which the home page offers it. */
const RECENT_KEY = `${KEY_PREFIX}room-recent`;
const MOST_REMEMBERED = 2;
/** A room counts as recent for longer than a lesson, but not so long that the home page offers yesterday's. */
const RECENT_MS = 2 * 3_600_000;

export function lastRooms(store: SafeStore): { readonly code: string; readonly isLed: boolean }[] {
  const entries = store.get(ROOMS_KEY)?.match(/\w+\*?/g) ?? [];
  return entries.map((entry) => ({ code: entry.replace("*", ""), isLed: entry.endsWith("*") }));
}

export function recentRoom(store: SafeStore): string | undefined {
  const [code, until] = store.get(RECENT_KEY)?.split(" ") ?? [];
  return Date.now() < Number(until) ? code : undefined;
}

/** With no role, the room is forgotten. */
export function rememberRoom(store: SafeStore, code: string, role?: "leader" | "player"): void {
  const others = lastRooms(store).filter((room) => room.code !== code);
  const all = role ? [{ code, isLed: role === "leader" }, ...others] : others;
  const entries = all.slice(0, MOST_REMEMBERED).map((room) => room.code + (room.isLed ? "*" : ""));
  store.set(ROOMS_KEY, entries.join(" "));
  if (role) store.set(RECENT_KEY, `${code} ${Date.now() + RECENT_MS}`);
  else if (recentRoom(store) === code) store.remove(RECENT_KEY);
}
