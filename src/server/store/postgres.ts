import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { type Database, runMigrations } from "./database.ts";
import type { Tables } from "./tables.ts";

/** A database that has gone silent must cost a 503, not a request that hangs. */
const PATIENCE_MS = 4000;

export function openPostgres(url: string): Database {
  // A pool reads its URL only when it connects, and a malformed one should stop the start.
  new pg.Client(url);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    // Frees the rows that a vanished process had locked.
    idle_in_transaction_session_timeout: PATIENCE_MS,
    keepAlive: true,
  });
  // An unheard error event would end the process. The query that needed the connection fails by itself.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return { db, migrate: () => runMigrations(db), isBusy: () => false };
}
