/** The browser remembers two things of each board of a made puzzle: which playing is its latest, and whether it was won. */
import { v4 as uuid } from "uuid";
import { fingerprint } from "../../../core/hash.ts";
import { bareCode } from "../../../protocol/made.ts";
import { KEY_PREFIX } from "../../../saves/save.ts";
import type { SafeStore } from "../../session/safe-store.ts";

const WON_KEY = `${KEY_PREFIX}made-won`;
const AGAIN_KEY = `${KEY_PREFIX}made-again`;
const MOST_KEPT = 300;

export function boardIds(code: string, boards: number): string[] {
  return Array.from({ length: boards }, (_, board) => `${fingerprint(bareCode(code))}-${board}`);
}

/** Gives all the boards that are won. */
export function markWon(
  store: SafeStore,
  added: readonly string[],
  removed: readonly string[] = [],
): string[] {
  return storeList(
    store,
    WON_KEY,
    [...listAt(store, WON_KEY), ...added].filter((id) => !removed.includes(id)),
  );
}

/** Gives the first board that is still to be won, or the first of all if none is. */
export function firstUnwon(store: SafeStore, ids: readonly string[]): number {
  const won = listAt(store, WON_KEY);
  return Math.max(
    0,
    ids.findIndex((id) => !won.includes(id)),
  );
}

/** Gives the name of a board's latest playing, unless that is its first. */
export function latestPlaying(store: SafeStore, id: string): string | undefined {
  return listAt(store, AGAIN_KEY)
    .findLast((entry) => entry.startsWith(`${id}=`))
    ?.slice(id.length + 1);
}

export function playAgain(store: SafeStore, ids: readonly string[]): void {
  const playing = uuid().slice(0, 8);
  storeList(store, AGAIN_KEY, [...listAt(store, AGAIN_KEY), ...ids.map((id) => `${id}=${playing}`)]);
}

function listAt(store: SafeStore, key: string): string[] {
  return (store.get(key) ?? "").split(" ").filter(Boolean);
}

/** A list has its newest entries last, and keeps only those. */
function storeList(store: SafeStore, key: string, entries: readonly string[]): string[] {
  const kept = [...new Set(entries)].slice(-MOST_KEPT);
  if (kept.join(" ") !== (store.get(key) ?? "")) store.set(key, kept.join(" "), true);
  return kept;
}
