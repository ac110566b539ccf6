import { sql } from "kysely";
import { type BigInteger, primary, required } from "../store/columns.ts";
import type { HadColumn } from "../store/leftovers.ts";
import type { Writer } from "../store/store.ts";
import type { CredentialRow } from "./credentials.ts";
import { hashColumn } from "./stored-secrets.ts";

declare module "../store/database.ts" {
  interface Tables {
    credentials: CredentialRow;
    /** A pairing links a device. `code` is a hash, and `used_by` a credential. Times are milliseconds since 1970. */
    pairings: { code: string; player: string; expires: BigInteger; used_by: string | null };
    /** A row is one wrong code from a bucket of addresses, as a hash, with the credential that first sent it. */
    guesses: { kind: string; bucket: number; code: string; credential: string; expires: BigInteger };
  }
}

/** A code or a credential takes this much in a database. */
export const ROW_BYTES = 200;

/** No earlier release had this column, so where it is found, both migrations have outlasted the restore of a dump. */
const isMigrated = (had: HadColumn): boolean => had("pairings", "used_by");

export async function createPlayerTables(db: Writer, had: HadColumn): Promise<void> {
  if (isMigrated(had)) return;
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

export async function createCredentials(db: Writer, had: HadColumn): Promise<void> {
  if (isMigrated(had)) return;
  // Release 2 reads `retired` before each write, so with that table gone a process that is still running stores no secret.
  await db.schema.alterTable("retired").renameTo("given_up").execute();
  await db.schema
    .createTable("credentials")
    .addColumn("hash", "text", primary)
    .addColumn("player", "text")
    .addColumn("kind", "text", required)
    .execute();
  await db.schema.createIndex("credentials_by_player").on("credentials").column("player").execute();
  for (const column of ["player", "successor"]) await hashColumn(db, "given_up", column);
  // The table has rows if it has outlasted the restore of an older dump.
  await sql`delete from credentials`.execute(db);
  await sql`insert into credentials
    select player, successor, case when successor is null then 'device' else 'results' end from given_up`.execute(
    db,
  );
  await db.schema.dropTable("given_up").execute();

  for (const column of ["code", "player"]) await hashColumn(db, "pairings", column);
  await db.schema.alterTable("pairings").addColumn("used_by", "text").execute();
  await db.schema.dropTable("wrong_codes").execute();
  await db.schema
    .createTable("guesses")
    .addColumn("kind", "text", required)
    .addColumn("bucket", "integer", required)
    .addColumn("code", "text", required)
    .addColumn("credential", "text", required)
    .addColumn("expires", "bigint", required)
    .addPrimaryKeyConstraint("guesses_key", ["kind", "bucket", "code"])
    .execute();
}
