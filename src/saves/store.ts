/** Keeps saves in a key-value store, and keeps the store tidy. */
import {
  decodeSave,
  encodeSave,
  KEY_PREFIX,
  parseSaveKey,
  type Save,
  type SaveId,
  saveKey,
  type Unreadable,
} from "./save.ts";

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
/** The start of the key of each result that waits to be posted. */
export const OUTBOX = `${KEY_PREFIX}outbox:`;
/** The results that this player posted lately. */
export const POSTED_KEY = `${KEY_PREFIX}posted`;
/** The keys of the saves that wait to be synced, each with a space after it. It exists only while sync is on. */
export const UNSYNCED_KEY = `${KEY_PREFIX}unsynced`;

export const PRACTICE_GAMES_KEPT = 100;
/** Characters of keys and values. It leaves room under 2.5 million for a game in progress and the settings. */
const SAVES_BUDGET = 2_450_000;

export function playerIn(store: KeyValueStore, newId: () => string): string {
  const player = store.get(PLAYER_KEY) ?? newId();
  store.set(PLAYER_KEY, player);
  return player;
}

export function markUnsynced(store: KeyValueStore, key: string): void {
  const waiting = store.get(UNSYNCED_KEY);
  if (waiting?.includes(`${key} `) === false) store.set(UNSYNCED_KEY, `${waiting}${key} `, true);
}

export function readSave(store: KeyValueStore, id: SaveId): Save | Unreadable | undefined {
  const text = store.get(saveKey(id));
  return text === undefined ? undefined : decodeSave(id.game, text);
}

/** A save, if there is one that this version can read. */
export function readableSave(store: KeyValueStore, id: SaveId): Save | undefined {
  const save = readSave(store, id);
  return typeof save === "object" ? save : undefined;
}

export function saveIds(store: KeyValueStore): SaveId[] {
  return store.keys().flatMap((key) => parseSaveKey(key) ?? []);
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

/** The games that are no daily, newest first. */
export function practiceGames(store: KeyValueStore): { readonly id: SaveId; readonly save: Save }[] {
  return saveIds(store)
    .flatMap((id) => {
      const save = id.day === undefined && readableSave(store, id);
      return save ? [{ id, save }] : [];
    })
    .sort((a, b) => b.save.savedAt - a.save.savedAt);
}

export function prunePractice(store: KeyValueStore): void {
  for (const { id } of practiceGames(store).slice(PRACTICE_GAMES_KEPT)) store.remove(saveKey(id));
}

/** While the saves are over budget, the oldest finished dailies give up their logs and keep their results. */
export function shedLogs(store: KeyValueStore): void {
  const sizeOf = (id: SaveId): number => saveKey(id).length + (store.get(saveKey(id))?.length ?? 0);
  const ids = saveIds(store);
  let excess = ids.reduce((total, id) => total + sizeOf(id), -SAVES_BUDGET);
  if (excess <= 0) return;
  const oldestFirst = ids
    .flatMap((id) => {
      const save = id.day === undefined ? undefined : readableSave(store, id);
      return save?.result && save.moves.length > 0 ? [{ id, save }] : [];
    })
    .sort((a, b) => a.save.begun.localeCompare(b.save.begun));
  for (const { id, save } of oldestFirst) {
    const before = sizeOf(id);
    store.set(saveKey(id), encodeSave({ ...save, moves: [], extra: [] }));
    excess -= before - sizeOf(id);
    if (excess <= 0) return;
  }
}

export function eraseAll(store: KeyValueStore): void {
  for (const key of store.keys()) if (key.startsWith(KEY_PREFIX)) store.remove(key);
}

/** A store that lives in a map. */
export function memoryStore(entries: Map<string, string> = new Map()): KeyValueStore {
  return {
    keys: () => [...entries.keys()],
    get: (key) => entries.get(key),
    set: (key, value) => Boolean(entries.set(key, value)),
    remove: (key) => void entries.delete(key),
  };
}
