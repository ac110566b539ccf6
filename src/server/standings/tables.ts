import type { Kysely } from "kysely";

/** PostgreSQL's driver gives big integers as strings. */
type BigInteger = number | string;

export interface StandingsTables {
  results: { puzzle: string; player: string; merit: BigInteger; moves: string };
  /** Running counts of `results`, which keep standings as quick for many players as for few. */
  tallies: { puzzle: string; span: number; bucket: BigInteger; players: number };
}

export async function createStandingsTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("results")
    .addColumn("puzzle", "text", (column) => column.notNull())
    .addColumn("player", "text", (column) => column.notNull())
    .addColumn("merit", "bigint", (column) => column.notNull())
    .addColumn("moves", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("results_key", ["puzzle", "player"])
    .execute();
  await db.schema
    .createTable("tallies")
    .addColumn("puzzle", "text", (column) => column.notNull())
    .addColumn("span", "integer", (column) => column.notNull())
    .addColumn("bucket", "bigint", (column) => column.notNull())
    .addColumn("players", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("tallies_key", ["puzzle", "span", "bucket"])
    .execute();
}
