import type { Kysely } from "kysely";
import { type BigInteger, primary, required } from "../store/columns.ts";

export interface PlayerTables {
  /** A pairing is a code that links a device. `expires` is in milliseconds since 1970. */
  pairings: { code: string; player: string; expires: BigInteger };
  /** Counts wrong codes until `expires`, for each bucket of addresses. `crowd` is the bucket's number. */
  wrong_codes: { crowd: number; tries: number; expires: BigInteger };
  /** An id that was given up by linking has a `successor`. One given up by a change of secret has none. */
  retired: { player: string; successor: string | null };
}

export async function createPlayerTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("pairings")
    .addColumn("code", "text", primary)
    .addColumn("player", "text", required)
    .addColumn("expires", "bigint", required)
    .execute();
  await db.schema
    .createTable("wrong_codes")
    .addColumn("crowd", "integer", primary)
    .addColumn("tries", "integer", required)
    .addColumn("expires", "bigint", required)
    .execute();
  await db.schema
    .createTable("retired")
    .addColumn("player", "text", primary)
    .addColumn("successor", "text")
    .execute();
  await db.schema.createIndex("retired_by_successor").on("retired").column("successor").execute();
  await db.schema.createIndex("results_by_player").on("results").column("player").execute();
}
