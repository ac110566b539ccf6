import { type BigInteger, primary, required } from "../store/columns.ts";
import type { Writer } from "../store/store.ts";

declare module "../store/database.ts" {
  interface Tables {
    /** Saves refer to `id`, so a history can change hands in one row. `version` counts changes, and `size` is kept under a limit. */
    histories: { player: string; id: string; version: BigInteger; size: number };
    /** `save` is in the save format, and `version` is its history's when it last changed. */
    saves: { history: string; key: string; version: BigInteger; save: string };
  }
}

export async function createSyncTables(db: Writer): Promise<void> {
  await db.schema
    .createTable("histories")
    .addColumn("player", "text", primary)
    .addColumn("id", "text", required)
    .addColumn("version", "bigint", required)
    .addColumn("size", "integer", required)
    .execute();
  await db.schema
    .createTable("saves")
    .addColumn("history", "text", required)
    .addColumn("key", "text", required)
    .addColumn("version", "bigint", required)
    .addColumn("save", "text", required)
    .addPrimaryKeyConstraint("saves_key", ["history", "key"])
    .execute();
  await db.schema.createIndex("saves_by_version").on("saves").columns(["history", "version"]).execute();
}
