/** Stores each player's saves, which are merged as they come and numbered as they change. Every write holds the player's lock. */
import { sum } from "../../core/numbers.ts";
import { LARGEST_SAVE, type SaveRefusal } from "../../protocol/sync.ts";
import { mergeSaves } from "../../saves/merge.ts";
import { encodeSave, type Save } from "../../saves/save.ts";
import { inBatches } from "../store/batches.ts";
import { randomId } from "../store/random-keys.ts";
import type { Reader, Writer } from "../store/store.ts";
import { needsWeighing, type Puzzles, saveUnder } from "./weighing.ts";

/** A history may hold this many characters, as `sizeOf` counts them. Ten years of every daily, with 40 words in each Cheatle, are 8 million. */
export const LARGEST_HISTORY = 20_000_000;
/** A save takes this much beside its key and its text. */
export const ROW_SIZE = 100;
/** The server keeps more practice games than a browser does, so that linking several loses none. */
const PRACTICE_GAMES_KEPT = 1000;
/** A practice game's key has no day, so it holds these two colons. */
const PRACTICE = "::";

export interface History {
  readonly id: string;
  readonly version: number;
  readonly size: number;
}

export function sizeOf(key: string, text: string): number {
  return ROW_SIZE + key.length + text.length;
}

export async function historyOf(db: Reader, player: string): Promise<History | undefined> {
  const row = await db.selectFrom("histories").selectAll().where("player", "=", player).executeTakeFirst();
  return row && { id: row.id, version: Number(row.version), size: row.size };
}

export async function countSaves(db: Reader, player: string): Promise<number> {
  const { saves } = await db
    .selectFrom("saves")
    .select(({ fn }) => fn.countAll().as("saves"))
    .where("history", "=", (await historyOf(db, player))?.id ?? "")
    .executeTakeFirstOrThrow();
  return Number(saves);
}

export interface Stored {
  readonly refused: ReadonlyMap<string, SaveRefusal>;
  /** The history grew by this many characters. */
  readonly growth: number;
  /** The saves under these keys cannot be merged without their puzzles. If there are any, nothing was stored. */
  readonly toWeigh: readonly string[];
}

/** A player gets a history even with no saves, so that a recovery link works before their first game. */
export async function storeSaves(
  db: Writer,
  player: string,
  saves: ReadonlyMap<string, Save>,
  puzzles?: Puzzles,
): Promise<Stored> {
  const existing = await historyOf(db, player);
  const before = existing ?? { id: randomId(), version: 0, size: 0 };
  const { id } = before;
  const held = await textsOf(db, id, [...saves.keys()]);
  const refused = new Map<string, SaveRefusal>();
  const toWeigh: string[] = [];
  const rows: { history: string; key: string; version: number; save: string }[] = [];
  let { version, size } = before;
  for (const [key, save] of saves) {
    const old = held.get(key);
    const known = saveUnder(key, old);
    if (!puzzles && needsWeighing(known, save)) toWeigh.push(key);
    const text = encodeSave(known ? mergeSaves(known, save, puzzles?.get(key)) : save);
    if (text === old) continue;
    const growth = sizeOf(key, text) - (old === undefined ? 0 : sizeOf(key, old));
    if (text.length > LARGEST_SAVE) refused.set(key, "too-large");
    else if (size + growth > LARGEST_HISTORY) refused.set(key, "history-full");
    else {
      size += growth;
      rows.push({ history: id, key, version: ++version, save: text });
    }
  }
  if (toWeigh.length > 0 || (existing && rows.length === 0)) return { refused, growth: 0, toWeigh };

  for (const batch of inBatches(rows)) {
    await db
      .insertInto("saves")
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(["history", "key"])
          .doUpdateSet(({ ref }) => ({ version: ref("excluded.version"), save: ref("excluded.save") })),
      )
      .execute();
  }
  if (rows.some(({ key }) => key.includes(PRACTICE) && !held.has(key))) size -= await dropOldPractice(db, id);
  await db
    .insertInto("histories")
    .values({ player, id, version, size })
    .onConflict((conflict) => conflict.column("player").doUpdateSet({ version, size }))
    .execute();
  return { refused, growth: size - before.size + (existing ? 0 : ROW_SIZE), toWeigh };
}

async function textsOf(db: Reader, history: string, keys: readonly string[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const batch of inBatches(keys)) {
    const rows = db
      .selectFrom("saves")
      .select(["key", "save"])
      .where("history", "=", history)
      .where("key", "in", batch);
    for (const { key, save } of await rows.execute()) texts.set(key, save);
  }
  return texts;
}

/** Deletes the oldest practice games, and gives the size that this frees. */
async function dropOldPractice(db: Writer, history: string): Promise<number> {
  const old = await db
    .selectFrom("saves")
    .select(["key", "save"])
    .where("history", "=", history)
    .where("key", "like", `%${PRACTICE}%`)
    .orderBy("version", "desc")
    // SQLite takes no offset without a limit.
    .limit(PRACTICE_GAMES_KEPT)
    .offset(PRACTICE_GAMES_KEPT)
    .execute();
  for (const batch of inBatches(old.map(({ key }) => key)))
    await db.deleteFrom("saves").where("history", "=", history).where("key", "in", batch).execute();
  return sum(old.map(({ key, save }) => sizeOf(key, save)));
}

/** Gives 0 for a save that is not there. */
export async function versionOf(db: Reader, history: string, key: string): Promise<number> {
  const row = await db
    .selectFrom("saves")
    .select("version")
    .where((where) => where.and({ history, key }))
    .executeTakeFirst();
  return Number(row?.version ?? 0);
}

export function savesAfter(
  db: Reader,
  history: string,
  version: number,
  most: number,
): Promise<{ key: string; version: number | string; save: string }[]> {
  return db
    .selectFrom("saves")
    .select(["key", "version", "save"])
    .where("history", "=", history)
    .where("version", ">", version)
    .orderBy("version")
    .limit(most)
    .execute();
}

export async function deleteHistory(db: Writer, player: string): Promise<void> {
  const history = await historyOf(db, player);
  if (!history) return;
  await db.deleteFrom("saves").where("history", "=", history.id).execute();
  await db.deleteFrom("histories").where("player", "=", player).execute();
}
