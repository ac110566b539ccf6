import { mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import { type Database, runMigrations } from "./database.ts";
import type { Tables } from "./tables.ts";

/** The driver waits with the whole process blocked, so it waits little, and the store tries again. */
const LOCK_WAIT_MS = 10;

export function openSqlite(file: string): Database {
  // An absolute path is never taken for one of the driver's URLs.
  const path = file === ":memory:" ? file : resolve(file);
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error("it is a folder, not a file");
  mkdirSync(dirname(path), { recursive: true });
  const connection = new Libsql(path, { timeout: LOCK_WAIT_MS });
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: reusingStatements(connection) }) });
  return {
    db,
    isBusy: (error) => error instanceof Error && /database is locked/.test(error.message),
    async migrate() {
      // FULL syncs each commit, so an acknowledged result outlasts even a power cut.
      connection.exec("pragma journal_mode = wal; pragma synchronous = full");
      // Kysely takes no lock on SQLite, so the whole run is one write transaction.
      await sql`begin immediate`.execute(db);
      try {
        await runMigrations(db);
        connection.exec("commit");
      } finally {
        if (connection.inTransaction) connection.exec("rollback");
      }
    },
  };
}

/** Statements hold native memory that the garbage collector does not see, so each is prepared once. */
function reusingStatements(connection: Libsql.Database): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 100,
    memoMethod: (text) => connection.prepare(text),
  });
  return {
    prepare: (text) => statements.memo(text),
    get inTransaction(): boolean {
      return connection.inTransaction;
    },
    close: () => {
      // Leaves the one file whole, so that copying it after a clean stop is a full backup.
      try {
        connection.exec("pragma wal_checkpoint(truncate)");
      } finally {
        connection.close();
      }
    },
  };
}
