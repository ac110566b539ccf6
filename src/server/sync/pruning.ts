/** Drops the words of old finished dailies, as a browser that is short of room does. Versions stay, so no device is sent the change. */
import type { Day } from "../../core/day.ts";
import { sum } from "../../core/numbers.ts";
import { encodeSave, parseSaveKey } from "../../saves/save.ts";
import type { Counts, Services, Step } from "../feature.ts";
import { inBatches, inPaddedLists } from "../store/batches.ts";
import type { Writer } from "../store/store.ts";
import { historyOf } from "./queries.ts";
import { saveUnder } from "./weighing.ts";

export async function pruneSaves({ store }: Services, before: Day, step: Step): Promise<Counts> {
  let pruned = 0;
  for (const { player, id } of await store.read((db) => db.selectFrom("histories").selectAll().execute())) {
    const rows = await store.read((db) =>
      db.selectFrom("saves").select(["key", "save"]).where("history", "=", id).execute(),
    );
    const keys = rows.flatMap(({ key, save }) => (shortened(key, save, before) === save ? [] : [key]));
    for (const some of inPaddedLists(keys)) {
      const count = await store.write((db) => shortenSaves(db, player, some, before), [player]);
      pruned += count;
      step(count);
    }
  }
  return { "saved game": pruned };
}

function shortened(key: string, text: string, before: Day): string {
  const save = (parseSaveKey(key)?.day ?? before) < before ? saveUnder(key, text) : undefined;
  return save?.result && save.begun < before ? encodeSave({ ...save, moves: [], extra: [] }) : text;
}

/** The rows are deleted and added again, since SQLite never uses the room that a row leaves by shrinking. */
async function shortenSaves(
  db: Writer,
  player: string,
  keys: readonly string[],
  before: Day,
): Promise<number> {
  const history = await historyOf(db, player);
  if (!history) return 0;
  const old = await db
    .deleteFrom("saves")
    .where("history", "=", history.id)
    .where("key", "in", keys)
    .returningAll()
    .execute();
  const rows = old.map((row) => ({ ...row, save: shortened(row.key, row.save, before) }));
  for (const batch of inBatches(rows)) await db.insertInto("saves").values(batch).execute();
  const lengthOf = (saves: typeof rows): number => sum(saves.map(({ save }) => save.length));
  const size = history.size - lengthOf(old) + lengthOf(rows);
  await db.updateTable("histories").set({ size }).where("player", "=", player).execute();
  return rows.length;
}
