/** Stores each player's saves, which are merged as they come and numbered as they change. Every write holds the player's lock. */
import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import { sum } from "../../core/numbers.ts";
import { LARGEST_SAVE, type SaveRefusal } from "../../protocol/sync.ts";
import { mergeSaves } from "../../saves/merge.ts";
import { decodeSave, encodeSave, parseSaveKey, type Save } from "../../saves/save.ts";
import { inBatches, type Reader, type Writer } from "../store/store.ts";

/** `sizeOf` counts a history in characters. Ten years of every daily, with 40 words in each Cheatle, are 8 million. */
const LARGEST_HISTORY = 20_000_000;
/** A save takes this much beside its key and its text. */
const ROW_SIZE = 100;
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
}

export async function storeSaves(
  db: Writer,
  player: string,
  saves: ReadonlyMap<string, Save>,
): Promise<Stored> {
  const before = (await historyOf(db, player)) ?? { id: randomBytes(8).toString("hex"), version: 0, size: 0 };
  const { id } = before;
  const held = await textsOf(db, id, [...saves.keys()]);
  const refused = new Map<string, SaveRefusal>();
  const rows: { history: string; key: string; version: number; save: string }[] = [];
  let { version, size } = before;
  for (const [key, save] of saves) {
    const old = held.get(key);
    const known = old === undefined ? undefined : saveUnder(key, old);
    const text = encodeSave(known ? mergeSaves(known, save) : save);
    if (text === old) continue;
    const growth = sizeOf(key, text) - (old === undefined ? 0 : sizeOf(key, old));
    if (text.length > LARGEST_SAVE) refused.set(key, "too-large");
    else if (size + growth > LARGEST_HISTORY) refused.set(key, "history-full");
    else {
      size += growth;
      rows.push({ history: id, key, version: ++version, save: text });
    }
  }
  if (rows.length === 0) return { refused, growth: 0 };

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
  return { refused, growth: size - before.size };
}

function saveUnder(key: string, text: string): Save | undefined {
  const id = parseSaveKey(key);
  const save = id && decodeSave(id.game, text);
  return typeof save === "object" ? save : undefined;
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

export async function historiesFitTogether(db: Reader, one: string, other: string): Promise<boolean> {
  const [first, second] = [await historyOf(db, one), await historyOf(db, other)];
  if (!first || !second || first.size + second.size <= LARGEST_HISTORY) return true;
  return first.size + second.size - (await sizeInCommon(db, first.id, second.id)) <= LARGEST_HISTORY;
}

/** Gives the size of those saves of one history whose keys the other has too. */
async function sizeInCommon(db: Reader, history: string, other: string): Promise<number> {
  const { size } = await db
    .selectFrom("saves")
    .select(
      sql<number | string | null>`sum(${sql.lit(ROW_SIZE)} + length("key") + length("save"))`.as("size"),
    )
    .where("history", "=", history)
    .where("key", "in", db.selectFrom("saves").select("key").where("history", "=", other))
    .executeTakeFirstOrThrow();
  return Number(size);
}

/** Only the games in which the two differ pass through this process, so even two long histories join quickly. */
export async function moveHistory(db: Writer, from: string, to: string): Promise<void> {
  const [moving, staying] = [await historyOf(db, from), await historyOf(db, to)];
  if (!moving) return;
  if (!staying) {
    await db.updateTable("histories").set({ player: to }).where("player", "=", from).execute();
    return;
  }
  const differing = await db
    .selectFrom("saves")
    .innerJoin("saves as held", "held.key", "saves.key")
    .select(["saves.key", "saves.save"])
    .where("saves.history", "=", moving.id)
    .where("held.history", "=", staying.id)
    .whereRef("held.save", "!=", "saves.save")
    .execute();
  const size = staying.size + moving.size - (await sizeInCommon(db, moving.id, staying.id));
  await db
    .updateTable("saves")
    .set((value) => ({ history: staying.id, version: value("version", "+", staying.version) }))
    .where("history", "=", moving.id)
    .where("key", "not in", db.selectFrom("saves").select("key").where("history", "=", staying.id))
    .execute();
  await deleteHistory(db, from);
  const version = staying.version + moving.version;
  await db.updateTable("histories").set({ version, size }).where("player", "=", to).execute();
  const saves = differing.flatMap(({ key, save: text }) => {
    const save = saveUnder(key, text);
    return save ? [[key, save] as const] : [];
  });
  await storeSaves(db, to, new Map(saves));
}
