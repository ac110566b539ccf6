import type { Kysely } from "kysely";
import { type BigInteger, required } from "../store/columns.ts";

export interface StandingsTables {
  results: { puzzle: string; player: string; merit: BigInteger; moves: string };
  /** Tallies are running counts of `results`, and keep standings as quick for many players as for few. */
  tallies: { puzzle: string; span: number; bucket: BigInteger; players: number };
}

export async function createStandingsTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("results")
    .addColumn("puzzle", "text", required)
    .addColumn("player", "text", required)
    .addColumn("merit", "bigint", required)
    .addColumn("moves", "text", required)
    .addPrimaryKeyConstraint("results_key", ["puzzle", "player"])
    .execute();
  await db.schema
    .createTable("tallies")
    .addColumn("puzzle", "text", required)
    .addColumn("span", "integer", required)
    .addColumn("bucket", "bigint", required)
    .addColumn("players", "integer", required)
    .addPrimaryKeyConstraint("tallies_key", ["puzzle", "span", "bucket"])
    .execute();
}
