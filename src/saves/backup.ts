/** Every save as one file, and its way back. docs/saves.md describes the format. */
import * as v from "valibot";
import { type InputError, inputError, quote } from "../core/input-error.ts";
import { decodeText } from "../core/text.ts";
import { encodeSave, parseSaveKey, type Save, type SaveId, saveFromJson, saveKey } from "./save.ts";
import {
  type KeyValueStore,
  memoryStore,
  prunePractice,
  readableSave,
  readSave,
  saveIds,
  setAside,
  shedLogs,
} from "./store.ts";

const BACKUP_FORMAT = 1;
const LARGEST_BACKUP_MB = 20;

const newer = (): InputError =>
  inputError({ code: "backup-newer" }, "it comes from a newer Wordgrid, so update this copy first");
const damaged = (how: string = ""): InputError =>
  inputError({ code: "backup-damaged" }, `it is damaged${how}`);
const foreign = (): InputError => inputError({ code: "not-a-backup" }, "it is not a Wordgrid backup");

const Heading = v.object({ wordgrid: v.literal("backup"), format: v.number() });
const Backup = v.object({ format: v.literal(BACKUP_FORMAT), saves: v.record(v.string(), v.unknown()) });

export function makeBackup(store: KeyValueStore): string {
  const lines = saveIds(store).flatMap((id) => {
    const save = readableSave(store, id);
    return save ? [`${JSON.stringify(saveKey(id))}:${encodeSave(save)}`] : [];
  });
  return `{"wordgrid":"backup","format":${BACKUP_FORMAT},"saves":{\n${lines.sort().join(",\n")}\n}}\n`;
}

/** Call it before reading a file, so that a huge one is refused at once. */
export function checkBackupSize(bytes: number): void {
  if (bytes > LARGEST_BACKUP_MB * 1_000_000)
    throw inputError(
      { code: "backup-too-large", megabytes: LARGEST_BACKUP_MB },
      `it is over ${LARGEST_BACKUP_MB} MB`,
    );
}

export interface Restored {
  /** Games that were new here, or finished only in the backup. */
  readonly added: number;
  readonly alreadyHere: number;
}

/** Merges a backup into the store. It throws an `InputError`, having changed nothing, unless all of it fits. */
export function restoreBackup(store: KeyValueStore, bytes: Uint8Array): Restored {
  checkBackupSize(bytes.length);
  const saves = readBackup(decodeText(bytes));
  const before = new Map(store.keys().map((key) => [key, store.get(key) ?? ""]));
  const after = new Map(before);
  const draft = memoryStore(after);
  let added = 0;
  for (const [id, save] of saves) {
    const local = readSave(draft, id);
    if (typeof local === "object" && (local.result || !save.result)) continue;
    if (typeof local === "string") setAside(draft, saveKey(id));
    draft.set(saveKey(id), encodeSave(save));
    added++;
  }
  prunePractice(draft);
  shedLogs(draft);
  if (!rewrite(store, before, after)) {
    rewrite(store, after, before);
    throw inputError({ code: "storage-full" }, "this browser's storage is full or blocked");
  }
  return { added, alreadyHere: saves.length - added };
}

function readBackup(text: string): (readonly [SaveId, Save])[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw /"wordgrid"/.test(text) ? damaged(" or cut off") : foreign();
  }
  if (!v.is(Heading, json)) throw foreign();
  if (json.format > BACKUP_FORMAT) throw newer();
  if (!v.is(Backup, json)) throw damaged();
  return Object.entries(json.saves).map(([key, stored]) => {
    const id = parseSaveKey(key);
    const save = id && saveFromJson(id.game, stored);
    if (save === "newer") throw newer();
    if (!id || typeof save !== "object") throw damaged(` at ${quote(key)}`);
    return [id, save];
  });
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
