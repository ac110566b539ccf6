/** Merges saves from elsewhere into a store: a backup's, the server's, or those that an older copy set aside. */
import { inputError } from "../core/input-error.ts";
import type { Puzzle } from "../play/game.ts";
import { prunePractice, readSave, shedLogs } from "./collection.ts";
import { mergeSaves } from "./merge.ts";
import { decodeSave, encodeSave, KEY_PREFIX, parseSaveKey, type Save, type SaveId, saveKey } from "./save.ts";
import { type KeyValueStore, markUnsynced, memoryStore, setAside } from "./store.ts";

/** An incoming save has its puzzle with it where its merge needs one. */
export type Incoming = readonly (readonly [SaveId, Save, Puzzle?])[];

/** Up to this many saves are written straight in, which costs the same however long the history is. */
const FEW_SAVES = 50;

/** Gives false if the store already had all that the save holds. */
function mergeInto(store: KeyValueStore, id: SaveId, save: Save, puzzle?: Puzzle): boolean {
  const key = saveKey(id);
  const local = readSave(store, id);
  if (typeof local === "string" && !setAside(store, key)) throw noRoom();
  const text = encodeSave(typeof local === "object" ? mergeSaves(local, save, puzzle) : save);
  const before = store.get(key);
  if (text === before) return false;
  if (store.set(key, text)) return true;
  // A page's store would hold it in memory, and a second try would then take it for stored.
  if (before === undefined) store.remove(key);
  else store.set(key, before);
  throw noRoom();
}

function noRoom(): Error {
  return inputError({ code: "storage-full" }, "this browser's storage is full or blocked");
}

/** Throws an `InputError` if there is no room. */
export function takeIn(store: KeyValueStore, saves: Incoming): void {
  if (saves.length > FEW_SAVES) {
    takeInWhole(store, saves);
    return;
  }
  const newPractice = saves.some(([id]) => !id.day && store.get(saveKey(id)) === undefined);
  for (const [id, save] of saves) mergeInto(store, id, save);
  if (newPractice) prunePractice(store);
}

export interface TakenIn {
  /** Games that were new here. */
  readonly added: number;
  /** Games that were here, and gained something. */
  readonly updated: number;
}

/** Takes in all of the saves, and whatever `also` adds. Otherwise it throws an `InputError`, having changed nothing. */
export function takeInWhole(
  store: KeyValueStore,
  saves: Incoming,
  also?: (draft: KeyValueStore) => void,
): TakenIn {
  const before = new Map(store.keys().map((key) => [key, store.get(key) ?? ""]));
  const after = new Map(before);
  const draft = memoryStore(after);
  const merged = saves.flatMap(([id, save, puzzle]) =>
    mergeInto(draft, id, save, puzzle) ? [saveKey(id)] : [],
  );
  also?.(draft);
  prunePractice(draft);
  shedLogs(draft);
  if (!rewrite(store, before, after)) {
    rewrite(store, after, before);
    throw noRoom();
  }
  // A log that came back only to be given up again has changed nothing.
  const changed = merged.filter((key) => after.has(key) && after.get(key) !== before.get(key));
  const updated = changed.filter((key) => before.has(key)).length;
  return { added: changed.length - updated, updated };
}

/** Changes a store from one set of entries to another. What frees room goes first. */
function rewrite(
  store: KeyValueStore,
  from: ReadonlyMap<string, string>,
  to: ReadonlyMap<string, string>,
): boolean {
  for (const key of from.keys()) if (!to.has(key)) store.remove(key);
  const growth = ([key, value]: [string, string]): number => value.length - (from.get(key)?.length ?? 0);
  const changes = [...to].filter(([key, value]) => from.get(key) !== value);
  // No write is skipped after a failure, so that undoing one puts every key back.
  const written = changes.sort((a, b) => growth(a) - growth(b)).map(([key, value]) => store.set(key, value));
  return written.every(Boolean);
}

const ASIDE = new RegExp(`^${KEY_PREFIX}aside:\\d+:`);

/** Gives the key that a save had before it was set aside under this one. */
export function keyBeforeAside(key: string): string | undefined {
  return ASIDE.test(key) ? key.replace(ASIDE, KEY_PREFIX) : undefined;
}

/** Takes back each save that was set aside and that this version can read, if `replays` finds it sound. */
export async function takeBack(
  store: KeyValueStore,
  replays: (id: SaveId, save: Save) => Promise<boolean>,
): Promise<void> {
  for (const key of store.keys().filter(keyBeforeAside)) {
    const id = parseSaveKey(keyBeforeAside(key) ?? "");
    const text = id && store.get(key);
    const save = text && decodeSave(id.game, text);
    if (!id || typeof save !== "object" || !(await replays(id, save))) continue;
    // It may have been erased meanwhile. And a copy that is in the way may itself be unsound, so it is checked too.
    const local = readSave(store, id);
    if (typeof local === "object" && !(await replays(id, local))) setAside(store, saveKey(id));
    if (store.get(key) !== text) continue;
    if (mergeInto(store, id, save)) markUnsynced(store, saveKey(id));
    store.remove(key);
  }
}
