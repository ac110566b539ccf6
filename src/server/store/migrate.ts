/**
 * Brings the tables up to date. Kysely's own migrator is not used, because it holds a lock across transactions,
 * which PgBouncer would hand to other clients. The table of migrations is laid out as Kysely's is.
 */
import { type Kysely, sql } from "kysely";
import { causeOf, type Database, Misconfigured, Outage, type Tables } from "./database.ts";
import { findLeftovers, type HadColumn } from "./leftovers.ts";

/** Migrations run in the order of their names, whichever features bring them. A released one never changes: add another. */
export type Migrations = Readonly<Record<string, (db: Kysely<Tables>, had: HadColumn) => Promise<void>>>;

/** This step is recorded only once the files hold none of the secrets that releases 1 and 2 stored, so a kill cannot skip it. */
export const SCRUBBED = "012-scrubbed";

/** This only reads, so a database that is up to date can be used while it is locked or read-only. */
export async function pendingMigrations(
  database: Database,
  db: Kysely<Tables>,
  migrations: Migrations,
): Promise<{ names: string[]; isNew: boolean }> {
  const [unfit] = database.findUnfitness
    ? (await sql.raw<{ cause: string }>(database.findUnfitness).execute(db)).rows
    : [];
  if (unfit) throw new Misconfigured(unfit.cause);
  const exists = (await sql.raw(database.findMigrationsTable).execute(db)).rows.length > 0;
  const rows = exists ? await db.selectFrom("wordgrid_migrations").select("name").execute() : [];
  const [done, all] = [rows.map(({ name }) => name), [...Object.keys(migrations), SCRUBBED].sort()];
  if (done.some((name) => !all.includes(name)))
    throw new Misconfigured("a newer Wordgrid has upgraded it, so update this copy");
  return { names: all.filter((name) => !done.includes(name)), isNew: done.length === 0 };
}

export async function recordMigration(db: Kysely<Tables>, name: string): Promise<void> {
  await db
    .insertInto("wordgrid_migrations")
    .values({ name, timestamp: new Date().toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** This needs a write transaction, so a kill undoes all of it. It is safe for several processes to do this at once. */
export async function runMigrations(
  database: Database,
  db: Kysely<Tables>,
  migrations: Migrations,
): Promise<void> {
  try {
    if (database.lockMigrations) await sql.raw(database.lockMigrations).execute(db);
    await db.schema
      .createTable("wordgrid_migrations")
      .ifNotExists()
      .addColumn("name", "varchar(255)", (column) => column.notNull().primaryKey())
      .addColumn("timestamp", "varchar(255)", (column) => column.notNull())
      .execute();
    const { builder, had } = await findLeftovers(database, db);
    const { names, isNew } = await pendingMigrations(database, db, migrations);
    for (const name of names) {
      await migrations[name]?.(builder, had);
      if (name !== SCRUBBED || isNew) await recordMigration(db, name);
    }
  } catch (error) {
    if (error instanceof Outage) throw error;
    throw new Misconfigured(
      `its tables could not be made (${causeOf(error)}): give Wordgrid a database of its own`,
    );
  }
}
