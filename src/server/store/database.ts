import { type Kysely, Migrator } from "kysely";
import { MIGRATIONS, type Tables } from "./tables.ts";

/** One kind of database, and what differs between the kinds. */
export interface Database {
  readonly db: Kysely<Tables>;
  /** Brings the tables up to date. It is safe for several processes to do so at once. */
  migrate(): Promise<void>;
  /** Whether an error only means that another process has its turn. */
  isBusy(error: unknown): boolean;
}

export async function runMigrations(db: Kysely<Tables>): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableName: "wordgrid_migrations",
    migrationLockTableName: "wordgrid_migrations_lock",
  });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Error("a newer Wordgrid has upgraded it, so update this copy");
  }
  if (error) throw error;
}
