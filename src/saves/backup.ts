/** Writes every save as one file, and restores such a file. docs/saves.md describes the format. */
import * as v from "valibot";
import { type InputError, inputError, quote } from "../core/input-error.ts";
import { wordsLogged } from "../core/moves.ts";
import type { Puzzle } from "../play/game.ts";
import { PRACTICE_GAMES_KEPT, practiceGames, readSave } from "./collection.ts";
import { addLists, keptLists, ListSchema } from "./lists.ts";
import { encodeSave, parseSaveKey, type Save, saveFromJson, saveKey } from "./save.ts";
import { type KeyValueStore, keepAside, OUTBOX, playerIn } from "./store.ts";
import { type Incoming, keyBeforeAside, type TakenIn, takeInWhole } from "./take-in.ts";

/** Node and browsers both have this class, and the engine's types name neither. */
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };
/** An editor may have saved a backup as UTF-16, which the first byte of its byte order mark tells. */
const UTF16_BY_MARK: Readonly<Record<number, string>> = { 255: "utf-16le", 254: "utf-16be" };

const BACKUP_FORMAT = 1;
const LARGEST_BACKUP_MB = 20;

const newer = (): InputError =>
  inputError({ code: "backup-newer" }, "it comes from a newer Wordgrid, so update this copy first");
const damaged = (how: string = ""): InputError =>
  inputError({ code: "backup-damaged" }, `it is damaged${how}`);
const foreign = (): InputError => inputError({ code: "not-a-backup" }, "it is not a Wordgrid backup");

const Heading = v.object({ wordgrid: v.literal("backup"), format: v.number() });
const Plain = v.union([v.string(), v.number(), v.boolean()]);
/** The server checks a result, so here it need only be flat. */
const Unsent = v.objectWithRest({ moves: v.array(v.record(v.string(), Plain)) }, Plain);
const Backup = v.object({
  format: v.literal(BACKUP_FORMAT),
  saves: v.record(v.string(), v.unknown()),
  unsent: v.optional(v.record(v.string(), Unsent), {}),
  aside: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
  lists: v.optional(v.array(ListSchema), []),
});

export function makeBackup(store: KeyValueStore): string {
  const saves: string[] = [];
  const unsent: Record<string, unknown> = {};
  const aside: [key: string, text: string][] = [];
  for (const key of store.keys().sort()) {
    const [id, text] = [parseSaveKey(key), store.get(key) ?? ""];
    const save = id && readSave(store, id);
    const asideFrom = id ? key : keyBeforeAside(key);
    if (typeof save === "object") saves.push(`${JSON.stringify(key)}:${encodeSave(save)}`);
    else if (asideFrom) aside.push([asideFrom, text]);
    else if (key.startsWith(OUTBOX)) unsent[key.slice(OUTBOX.length)] = withoutPlayer(text);
  }
  const lists = keptLists(store).map(([, list]) => list);
  const rest = Object.entries({ unsent, aside, lists })
    .map(([name, part]) => `"${name}":${JSON.stringify(part)}`)
    .join(",\n");
  return `{"wordgrid":"backup","format":${BACKUP_FORMAT},"saves":{\n${saves.join(",\n")}\n},\n${rest}}\n`;
}

/** A backup may be handed around, so it must not hold the player's secret. */
function withoutPlayer(text: string): unknown {
  try {
    return { ...v.parse(Unsent, JSON.parse(text)), player: undefined };
  } catch {
    return undefined;
  }
}

/** Call it before reading a file, so that a huge one is refused at once. */
export function checkBackupSize(bytes: number): void {
  if (bytes > LARGEST_BACKUP_MB * 1_000_000)
    throw inputError(
      { code: "backup-too-large", megabytes: LARGEST_BACKUP_MB },
      `it is over ${LARGEST_BACKUP_MB} MB`,
    );
}

export interface Restored extends TakenIn {
  readonly alreadyHere: number;
  /** This many practice games found no room, as those already here are never given up for a backup's. */
  readonly leftOut: number;
  /** This many of a maker's lists were new here. */
  readonly lists: number;
}

/** Merges a backup into the store. It throws an `InputError`, having changed nothing, unless all of it fits. */
export function restoreBackup(
  store: KeyValueStore,
  bytes: Uint8Array,
  newId: () => string,
  puzzles: ReadonlyMap<string, Puzzle | undefined> = new Map(),
): Restored {
  const backup = readBackup(bytes);
  const all: Incoming = savesIn(backup.saves).map(([id, save]) => [id, save, puzzles.get(saveKey(id))]);
  const room = Math.max(0, PRACTICE_GAMES_KEPT - practiceGames(store).length);
  const newPractice = all.filter(([id]) => !id.day && store.get(saveKey(id)) === undefined);
  const leftOut = new Set(newPractice.sort(([, a], [, b]) => b.savedAt - a.savedAt).slice(room));
  const saves = all.filter((entry) => !leftOut.has(entry));

  let lists = 0;
  const { added, updated } = takeInWhole(store, saves, (draft) => {
    lists = addLists(draft, backup.lists);
    for (const [key, text] of backup.aside) {
      if (!parseSaveKey(key)) throw damaged(` at ${quote(key)}`);
      if (draft.get(key) !== text) keepAside(draft, key, text);
    }
    for (const [name, result] of Object.entries(backup.unsent)) {
      if (draft.get(OUTBOX + name) !== undefined) continue;
      draft.set(OUTBOX + name, JSON.stringify({ ...result, player: playerIn(draft, newId) }));
    }
  });
  return { added, updated, alreadyHere: saves.length - added - updated, leftOut: leftOut.size, lists };
}

/** Gives the saves whose puzzles `restoreBackup` needs, by their keys, to tell which of two copies has more stars. */
export function savesToWeigh(store: KeyValueStore, bytes: Uint8Array): Incoming {
  return savesIn(readBackup(bytes).saves).filter(([id, save]) => {
    const local = readSave(store, id);
    return typeof local === "object" && needsPuzzle(local, save);
  });
}

function readBackup(bytes: Uint8Array): v.InferOutput<typeof Backup> {
  checkBackupSize(bytes.length);
  const text = new TextDecoder(UTF16_BY_MARK[bytes[0] ?? 0] ?? "utf-8").decode(bytes);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw /"wordgrid"/.test(text) ? damaged(" or cut off") : foreign();
  }
  if (!v.is(Heading, json)) throw foreign();
  if (json.format > BACKUP_FORMAT) throw newer();
  const backup = v.safeParse(Backup, json, { abortEarly: true });
  if (!backup.success) throw damaged();
  return backup.output;
}

function savesIn(saves: Readonly<Record<string, unknown>>): Incoming {
  return Object.entries(saves).map(([key, stored]) => {
    const id = parseSaveKey(key);
    const save = id && saveFromJson(id.game, stored);
    if (save === "newer") throw newer();
    if (!id || typeof save !== "object") throw damaged(` at ${quote(key)}`);
    return [id, save];
  });
}

/** Releases 1 and 2 did not note the stars of a game in play, so only its puzzle can weigh it against a finished copy. */
export function needsPuzzle(one: Save, other: Save): boolean {
  const [finished, inPlay] = one.result ? [one, other] : [other, one];
  const known = new Set(wordsLogged(finished));
  const mayLead = !inPlay.result && !inPlay.stars && wordsLogged(inPlay).some((word) => !known.has(word));
  return Boolean(finished.result) && mayLead;
}
