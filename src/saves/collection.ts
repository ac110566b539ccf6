/** Lists a store's saves, reads them and keeps them within bounds. */
import {
  decodeSave,
  encodeSave,
  isSaveKey,
  KEY_PREFIX,
  parseSaveKey,
  type Save,
  type SaveId,
  saveKey,
  type Unreadable,
} from "./save.ts";
import type { KeyValueStore } from "./store.ts";

export const PRACTICE_GAMES_KEPT = 100;
/** Keys and values may fill this many characters, which leaves room under 2.5 million for play and the settings. */
const SAVES_BUDGET = 2_450_000;

/** Only a practice key holds `NO_DAY`, and a save with no log ends in `NO_LOG`. Both spare parsing years of saves. */
const NO_DAY = "::";
const NO_LOG = "]]";

export type Readable = Pick<KeyValueStore, "keys" | "get">;

export function readSave(store: Readable, id: SaveId): Save | Unreadable | undefined {
  const text = store.get(saveKey(id));
  return text === undefined ? undefined : decodeSave(id.game, text);
}

/** Gives a save, if there is one that this version can read. */
export function readableSave(store: Readable, id: SaveId): Save | undefined {
  const save = readSave(store, id);
  return typeof save === "object" ? save : undefined;
}

export function saveIds(store: Readable): SaveId[] {
  return store.keys().flatMap((key) => parseSaveKey(key) ?? []);
}

export function countSaves(store: Readable): number {
  return store.keys().filter(isSaveKey).length;
}

/** Gives the games that are not dailies, newest first. */
export function practiceGames(store: KeyValueStore): { readonly id: SaveId; readonly save: Save }[] {
  return store
    .keys()
    .filter((key) => key.includes(NO_DAY))
    .flatMap((key) => {
      const id = parseSaveKey(key);
      const save = id && readableSave(store, id);
      return save ? [{ id, save }] : [];
    })
    .sort((a, b) => b.save.savedAt - a.save.savedAt);
}

export function prunePractice(store: KeyValueStore): void {
  for (const { id } of practiceGames(store).slice(PRACTICE_GAMES_KEPT)) store.remove(saveKey(id));
}

/** While the saves are over budget, the oldest finished dailies give up their logs and keep their results. */
export function shedLogs(store: KeyValueStore): void {
  const withLogs: SaveId[] = [];
  let excess = -SAVES_BUDGET;
  for (const key of store.keys()) {
    const id = parseSaveKey(key);
    if (!id) continue;
    const text = store.get(key) ?? "";
    excess += key.length + text.length;
    if (!text.endsWith(NO_LOG)) withLogs.push(id);
  }
  if (excess <= 0) return;
  const sizeOf = (id: SaveId): number => store.get(saveKey(id))?.length ?? 0;
  const oldestFirst = withLogs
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
