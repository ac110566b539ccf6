/** The key-value store, and as much of its use as playing one game needs. */
import { KEY_PREFIX } from "./save.ts";

/** The part of a browser's storage that saves need. */
export interface KeyValueStore {
  keys(): string[];
  get(key: string): string | undefined;
  /** Whether the value will outlast the page. `quietly` is for bookkeeping, which need not redraw a page. */
  set(key: string, value: string, quietly?: boolean): boolean;
  remove(key: string): void;
}

/** The random id that a player's results, synced games and groups go by. It is a secret. */
export const PLAYER_KEY = `${KEY_PREFIX}player`;
/** Whichever tab wrote this key last is the one whose clock runs. */
export const PLAYING_KEY = `${KEY_PREFIX}playing`;
/** The start of the key of each result that waits to be posted. */
export const OUTBOX = `${KEY_PREFIX}outbox:`;
/** The results that this player posted lately. */
export const POSTED_KEY = `${KEY_PREFIX}posted`;
/** The keys of the saves that wait to be synced, each with a space after it. It exists only while sync is on. */
export const UNSYNCED_KEY = `${KEY_PREFIX}unsynced`;
/** The start of the key of each language's checkpoint. */
export const STREAKS = `${KEY_PREFIX}streaks:`;

export function playerIn(store: KeyValueStore, newId: () => string): string {
  const player = store.get(PLAYER_KEY) ?? newId();
  store.set(PLAYER_KEY, player);
  return player;
}

export function markUnsynced(store: KeyValueStore, key: string): void {
  const waiting = store.get(UNSYNCED_KEY);
  if (waiting?.includes(`${key} `) === false) store.set(UNSYNCED_KEY, `${waiting}${key} `, true);
}

/** Keeps a save's text under a key of its own, unless it is there already. False if there was no room. */
export function keepAside(store: KeyValueStore, key: string, text: string): boolean {
  const asideKey = (copy: number): string => `${KEY_PREFIX}aside:${copy}:${key.slice(KEY_PREFIX.length)}`;
  let copy = 1;
  while ((store.get(asideKey(copy)) ?? text) !== text) copy++;
  const kept = store.set(asideKey(copy), text);
  if (!kept) store.remove(asideKey(copy));
  return kept;
}

/** Moves what a key holds aside. False if there was no room, and the key must be left alone. */
export function setAside(store: KeyValueStore, key: string): boolean {
  const text = store.get(key);
  const kept = text === undefined || keepAside(store, key, text);
  if (kept) store.remove(key);
  return kept;
}
