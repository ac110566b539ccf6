/** Copies PostgreSQL's tables into a SQLite file, so that a backup needs no other program and opens anywhere. */
import { CompiledQuery, sql } from "kysely";
import { InputError } from "../../core/input-error.ts";
import { inBatches } from "./batches.ts";
import { Outage } from "./database.ts";
import { type Migrations, runMigrations } from "./migrate.ts";
import { CLOSE_PATIENCE_MS, openDatabase, type Writer } from "./store.ts";

const ROWS_AT_ONCE = 2048;

export function copyFailure(error: unknown): unknown {
  return error instanceof Outage ? new InputError(`cannot finish the copy: ${error.message}`) : error;
}

/** `from` is one read, so the copy is of one moment. The file gets the tables of whichever release made the database. */
export async function copyTables(from: Writer, file: string, migrations: Migrations): Promise<void> {
  const done = await from.selectFrom("wordgrid_migrations").select("name").execute();
  const steps = Object.entries(migrations).filter(([step]) => done.some(({ name }) => name === step));
  const copy = await openDatabase(file, true);
  const fill = async (to: Writer): Promise<void> => {
    await runMigrations(copy, to, Object.fromEntries(steps));
    await to.deleteFrom("wordgrid_migrations").execute();
    const { rows } = await sql.raw<{ owner: string; name: string }>(copy.listColumns).execute(to);
    for (const table of new Set(rows.map(({ owner }) => owner))) {
      const columns = rows.flatMap(({ owner, name }) => (owner === table ? [name] : []));
      await copyRows(from, to, table, columns);
    }
  };
  await copy
    .transaction("write", 0, fill, [])
    .catch((error: unknown) => Promise.reject(copyFailure(error)))
    .finally(() => copy.close(CLOSE_PATIENCE_MS).catch(() => {}));
}

/** The statements are written out, as the builder would take longer over each row than both databases do. */
async function copyRows(from: Writer, to: Writer, table: string, columns: readonly string[]): Promise<void> {
  const names = columns.map((name) => `"${name}"`).join();
  const blanks = `(${columns.map(() => "?")})`;
  await sql.raw(`declare copying cursor for select ${names} from "${table}"`).execute(from);
  for (;;) {
    const { rows } = await sql.raw<object>(`fetch ${ROWS_AT_ONCE} from copying`).execute(from);
    if (rows.length === 0) break;
    for (const batch of inBatches(rows)) {
      const insert = `insert into "${table}" (${names}) values ${batch.map(() => blanks)}`;
      await to.executeQuery(CompiledQuery.raw(insert, batch.flatMap(Object.values)));
    }
  }
  await sql`close copying`.execute(from);
}
