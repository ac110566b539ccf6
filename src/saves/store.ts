/** Describes the key-value store, and names the keys that are not saves. */
import { KEY_PREFIX } from "./save.ts";

/** Saves need only this part of a browser's storage. */
export interface KeyValueStore {
  keys(): string[];
  get(key: string): string | undefined;
  /** Tells whether the value will outlast the page. `quietly` is for bookkeeping, which need not redraw a page. */
  set(key: string, value: string, quietly?: boolean): boolean;
  remove(key: string): void;
}

/** This key holds the random id that a player's results, synced games and groups go by. The id is a secret. */
export const PLAYER_KEY = `${KEY_PREFIX}player`;
/** Whichever tab wrote this key last is the one whose clock runs. */
export const PLAYING_KEY = `${KEY_PREFIX}playing`;
/** Each result that waits to be posted has a key with this prefix. */
export const OUTBOX = `${KEY_PREFIX}outbox:`;
/** This key holds the results that the player posted lately. */
export const POSTED_KEY = `${KEY_PREFIX}posted`;
/** This key lists the saves that wait to be synced, each with a space after it. It exists only while sync is on. */
export const UNSYNCED_KEY = `${KEY_PREFIX}unsynced`;
/** Each language's checkpoint has a key with this prefix. */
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

/** Keeps a save's text under a key of its own, unless it is there already. It gives false if there was no room. */
export function keepAside(store: KeyValueStore, key: string, text: string): boolean {
  const asideKey = (copy: number): string => `${KEY_PREFIX}aside:${copy}:${key.slice(KEY_PREFIX.length)}`;
  let copy = 1;
  while ((store.get(asideKey(copy)) ?? text) !== text) copy++;
  const kept = store.set(asideKey(copy), text);
  if (!kept) store.remove(asideKey(copy));
  return kept;
}

/** Moves what a key holds aside. It gives false if there was no room, and then the key must be left alone. */
export function setAside(store: KeyValueStore, key: string): boolean {
  const text = store.get(key);
  const kept = text === undefined || keepAside(store, key, text);
  if (kept) store.remove(key);
  return kept;
}

/** Makes a store that lives in a map. */
export function memoryStore(entries: Map<string, string> = new Map()): KeyValueStore {
  return {
    keys: () => [...entries.keys()],
    get: (key) => entries.get(key),
    set: (key, value) => Boolean(entries.set(key, value)),
    remove: (key) => void entries.delete(key),
  };
}
