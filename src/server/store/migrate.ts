/**
 * Brings the tables up to date. Kysely's own migrator is not used, because it holds a lock across transactions,
 * which PgBouncer would hand to other clients. The table of migrations is laid out as Kysely's is.
 */
import { type Kysely, type Migration, sql } from "kysely";
import { createGroupTables } from "../groups/tables.ts";
import { createPlayerTables } from "../players/tables.ts";
import { createRoomTables } from "../rooms/tables.ts";
import { createStandingsTables } from "../standings/tables.ts";
import { createSyncTables } from "../sync/tables.ts";
import { causeOf, type Database, Misconfigured, Outage, type Tables } from "./database.ts";
import { keepingLeftovers } from "./leftovers.ts";

/** Migrations run in this order. A released migration never changes: add another. */
const MIGRATIONS: Readonly<Record<string, Migration["up"]>> = {
  "001-results": createStandingsTables,
  "002-players": createPlayerTables,
  "003-sync": createSyncTables,
  "004-groups": createGroupTables,
  "005-rooms": createRoomTables,
};

/** This only reads, so a database that is up to date can be used while it is locked or read-only. */
export async function pendingMigrations(database: Database, db: Kysely<Tables>): Promise<string[]> {
  const exists = (await sql.raw(database.findMigrationsTable).execute(db)).rows.length > 0;
  const done = exists
    ? (await sql<{ name: string }>`select name from wordgrid_migrations`.execute(db)).rows
    : [];
  if (done.some(({ name }) => !Object.hasOwn(MIGRATIONS, name))) {
    throw new Misconfigured("a newer Wordgrid has upgraded it, so update this copy");
  }
  return Object.keys(MIGRATIONS).filter((name) => !done.some((row) => row.name === name));
}

/** This needs a write transaction. It is safe for several processes to do this at once. */
export async function runMigrations(database: Database, db: Kysely<Tables>): Promise<void> {
  try {
    if (database.lockMigrations) await sql.raw(database.lockMigrations).execute(db);
    await db.schema
      .createTable("wordgrid_migrations")
      .ifNotExists()
      .addColumn("name", "varchar(255)", (column) => column.notNull().primaryKey())
      .addColumn("timestamp", "varchar(255)", (column) => column.notNull())
      .execute();
    const builder = await keepingLeftovers(database, db);
    for (const name of await pendingMigrations(database, db)) {
      await MIGRATIONS[name]?.(builder);
      await sql`insert into wordgrid_migrations values (${name}, ${new Date().toISOString()})`.execute(db);
    }
  } catch (error) {
    if (error instanceof Outage) throw error;
    throw new Misconfigured(
      `its tables could not be made (${causeOf(error)}): give Wordgrid a database of its own`,
    );
  }
}
