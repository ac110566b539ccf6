/** Opens the store, and rides out a database that is busy or down. */
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../core/input-error.ts";
import { Problem } from "../problem.ts";
import type { Database } from "./database.ts";
import { countRows, type ResultStore, recordRow } from "./results.ts";

const BUSY_PATIENCE_MS = 3000;
const BUSY_PAUSE_MS = 20;
const RETRY_AFTER_SECONDS = 10;

/**
 * A SQLite file that cannot be used is an `InputError`, as waiting will not mend it. PostgreSQL may come up
 * later, so there the store opens anyway, and each use fails with a 503 until it does.
 */
export async function openStore(location: string, report: (line: string) => void): Promise<ResultStore> {
  const postgres = isPostgresUrl(location);
  // The message leaves the location out, as it may hold a password.
  if (!postgres && /^\w{2,}:/.test(location))
    throw new InputError("the database must be a file or a postgres:// URL");
  const unusable = (error: unknown): InputError =>
    new InputError(`cannot use the database ${postgres ? "URL" : location}: ${causeOf(error)}`);
  const database = await openDatabase(location).catch((error: unknown) => Promise.reject(unusable(error)));

  let migrated: Promise<void> | undefined;
  const migrate = (): Promise<void> => {
    migrated ??= patiently(database, database.migrate).catch((error: unknown) => {
      migrated = undefined;
      throw error;
    });
    return migrated;
  };

  let down = false;
  const use = async <Value>(work: () => Promise<Value>): Promise<Value> => {
    try {
      await migrate();
      const value = await patiently(database, work);
      if (down) report("the database is back");
      down = false;
      return value;
    } catch (error) {
      if (!down) report(`the database is unavailable, so results get 503: ${causeOf(error)}`);
      down = true;
      throw new Problem(503, "the results database cannot be reached", {
        "Retry-After": `${RETRY_AFTER_SECONDS}`,
      });
    }
  };

  if (postgres) void Promise.allSettled([use(migrate)]);
  else
    await migrate().catch((error: unknown) =>
      database.isBusy(error) ? undefined : Promise.reject(unusable(error)),
    );

  return {
    record: (row) => use(() => recordRow(database.db, row)),
    count: (puzzle, span, merit) => use(() => countRows(database.db, puzzle, span, merit)),
    close: () => database.db.destroy(),
  };
}

function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Each driver is loaded only if it is used. */
async function openDatabase(location: string): Promise<Database> {
  return isPostgresUrl(location)
    ? (await import("./postgres.ts")).openPostgres(location)
    : (await import("./sqlite.ts")).openSqlite(location);
}

async function patiently<Value>(database: Database, work: () => Promise<Value>): Promise<Value> {
  const deadline = performance.now() + BUSY_PATIENCE_MS;
  while (true) {
    try {
      return await work();
    } catch (error) {
      if (!database.isBusy(error) || performance.now() > deadline) throw error;
      await sleep(Math.random() * BUSY_PAUSE_MS);
    }
  }
}

function causeOf(error: unknown): string {
  // Failing to reach a name with several addresses gives one error for each, and no message of its own.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
