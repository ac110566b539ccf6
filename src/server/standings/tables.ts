import { sql } from "kysely";
import { withSecretIds } from "../players/stored-secrets.ts";
import { type BigInteger, required } from "../store/columns.ts";
import type { Writer } from "../store/store.ts";

declare module "../store/database.ts" {
  interface Tables {
    results: {
      puzzle: string;
      player: string;
      merit: BigInteger;
      moves: string;
      day: string;
      /** The time is in milliseconds since 1970. Releases 1 and 2 noted none, so theirs is 0. */
      arrived: BigInteger;
      /** Releases 1 and 2 noted no stars, so theirs are null. */
      stars: number | null;
      /** This is 1 for a size that is not the day's featured one. */
      extra: number;
      /** This hash of the game's id keeps two players from both sending it. */
      playing: string | null;
    };
    /** Tallies are running counts of `results`, and keep standings as quick for many players as for few. */
    tallies: { puzzle: string; span: number; bucket: BigInteger; players: number };
    /** A deleted result waits here, with no player, until its puzzle has been dealt to take it out of the tallies. */
    dropped_results: { puzzle: string; merit: BigInteger; moves: string };
  }
}

export async function createStandingsTables(db: Writer): Promise<void> {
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

/** The table is made again, which is quicker than changing every row's key, and lets go of the files with secrets in them. */
export async function keyResultsById(db: Writer): Promise<void> {
  await db.schema.alterTable("results").renameTo("old_results").execute();
  await db.schema
    .createTable("results")
    .addColumn("puzzle", "text", required)
    .addColumn("player", "text", required)
    .addColumn("merit", "bigint", required)
    .addColumn("moves", "text", required)
    .addColumn("day", "text", required)
    .addColumn("arrived", "bigint", required)
    .addColumn("stars", "integer")
    .addColumn("extra", "integer", required)
    .addColumn("playing", "text")
    .addPrimaryKeyConstraint("results_once", ["puzzle", "player"])
    .execute();
  // Every name that these releases stored ends with its day.
  await withSecretIds(db, ["old_results", "player"], () =>
    sql`insert into results select puzzle, id, merit, moves, substr(puzzle, length(puzzle) - 9), 0, null, 0, null
      from old_results join secret_ids on secret = player order by puzzle, id`.execute(db),
  );
  await db.schema.dropTable("old_results").execute();
  await db.schema.createIndex("results_by_player_and_day").on("results").columns(["player", "day"]).execute();
  await sql`create unique index results_by_playing on results (puzzle, playing) where playing is not null`.execute(
    db,
  );

  await db.schema
    .createTable("dropped_results")
    .addColumn("puzzle", "text", required)
    .addColumn("merit", "bigint", required)
    .addColumn("moves", "text", required)
    .execute();
  await db.schema.createIndex("dropped_by_puzzle").on("dropped_results").column("puzzle").execute();
  // The table has rows if it has outlasted the restore of an older dump.
  await sql`delete from dropped_results`.execute(db);
  // A result that release 2 left under a secret that was given up is its player's second for that daily.
  const seconds = sql`from results where player in (select hash from credentials where kind = 'results' or player is null)
    and player not in (select player from credentials where player is not null)`;
  await sql`insert into dropped_results select puzzle, merit, moves ${seconds}`.execute(db);
  await sql`delete ${seconds}`.execute(db);
}
