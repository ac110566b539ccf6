/** Makes one history of two players', mostly inside the database, so that even two long ones join quickly. */
import { sql } from "kysely";
import type { Reader, Writer } from "../store/store.ts";
import { deleteHistory, historyOf, LARGEST_HISTORY, ROW_SIZE, storeSaves } from "./queries.ts";
import { needsWeighing, type Puzzles, saveUnder } from "./weighing.ts";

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

/** Lists the games in which two histories differ. */
function differences(db: Reader, moving: string, staying: string) {
  return db
    .selectFrom("saves")
    .innerJoin("saves as held", "held.key", "saves.key")
    .select(["saves.key", "saves.save", "held.save as held"])
    .where("saves.history", "=", moving)
    .where("held.history", "=", staying)
    .whereRef("held.save", "!=", "saves.save")
    .execute();
}

/** Gives the keys of the games whose puzzles `moveHistory` needs. */
export async function savesToWeigh(db: Reader, one: string, other: string): Promise<string[]> {
  const [first, second] = [await historyOf(db, one), await historyOf(db, other)];
  return (await differences(db, first?.id ?? "", second?.id ?? ""))
    .filter(({ key, save, held }) => needsWeighing(saveUnder(key, save), saveUnder(key, held)))
    .map(({ key }) => key);
}

export async function moveHistory(db: Writer, from: string, to: string, puzzles: Puzzles): Promise<void> {
  const [moving, staying] = [await historyOf(db, from), await historyOf(db, to)];
  if (!moving) return;
  if (!staying) {
    await db.updateTable("histories").set({ player: to }).where("player", "=", from).execute();
    return;
  }
  const differing = await differences(db, moving.id, staying.id);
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
  await storeSaves(db, to, new Map(saves), puzzles);
}
