/** Makes a released database large, kills its upgrade halfway, and searches its files for secrets. */
import { createReadStream, existsSync, statSync } from "node:fs";
import pg from "pg";
import type { TestDatabase } from "./databases.ts";
import { runSql } from "./postgres.ts";
import { eventually, serve } from "./wordgrid.ts";

const UUID = /[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}/;
/** Each stranger has a result on this many days. */
export const DAYS_A_STRANGER = 10;

const isPostgres = ({ location }: TestDatabase): boolean => location.startsWith("postgres:");

export function strangerSecret(number: number): string {
  return `${10_000_000 + number}-0000-4000-8000-000000000000`;
}

/** Adds results as releases 1 and 2 stored them, for English Cheatles from 10 March. The last stranger's are then deleted. */
export async function addStrangers(database: TestDatabase, results: number): Promise<void> {
  const strangers = results / DAYS_A_STRANGER;
  const days = Array.from(
    { length: DAYS_A_STRANGER },
    (_, day) => `('690e4c28/cheatle/2026-03-${10 + day}')`,
  );
  await database.execute(`
    with recursive counting(n) as (select 0 union all select n + 1 from counting where n < ${strangers}),
      puzzles(name) as (values ${days})
    insert into results select name, cast(10000000 + n as text) || '-0000-4000-8000-000000000000', 0,
      '[{"at":0,"pause":true},{"at":600000,"finish":true}]' from puzzles, counting;
    insert into tallies select puzzle, 134217728, 0, ${strangers} from results
      where player = '${strangerSecret(strangers)}';
    analyze;
    delete from results where player = '${strangerSecret(strangers)}'`);
}

/** Starts a server, and kills it once it has rewritten the results but has not yet committed. */
export async function killUpgradeHalfway(database: TestDatabase): Promise<void> {
  const { location, execute } = database;
  // The upgrade is held up at its last step, where it records itself.
  const holdUp = isPostgres(database)
    ? `create function hold_up() returns trigger language plpgsql as 'begin perform pg_advisory_xact_lock(1); return new; end';
       create trigger hold_up before insert on wordgrid_migrations for each row when (new.name > '011') execute function hold_up()`
    : `create trigger hold_up before insert on wordgrid_migrations when new.name > '011'
       begin select count(*) from ${new Array(12).fill("sqlite_master")}; end; pragma wal_checkpoint(truncate)`;
  await execute(holdUp);
  const holder = isPostgres(database) ? new pg.Client(location) : undefined;
  await holder?.connect();
  await holder?.query("select pg_advisory_lock(1)");
  const server = await serve(["--database", location]);
  try {
    const isUnderWay = async (): Promise<boolean> =>
      holder
        ? (await holder.query("select 1 from pg_locks where objid = 1 and not granted")).rows.length > 0
        : statSync(`${location}-wal`).size > statSync(location).size / 2;
    await eventually(
      async () => (await isUnderWay()) || Promise.reject(new Error(server.stderr())),
      Error,
      600_000,
    );
  } finally {
    await server.stop("SIGKILL");
    await holder?.end();
  }
  await execute(holder ? "drop function hold_up cascade" : "drop trigger hold_up");
}

/** Lists the database's files that hold anything like a secret, whether in use or in free space. */
export async function filesWithSecrets(database: TestDatabase): Promise<string[]> {
  const found: string[] = [];
  for (const file of await filesOf(database)) {
    let last = "";
    for await (const chunk of existsSync(file) ? createReadStream(file, "latin1") : []) {
      last = last.slice(-36) + chunk;
      if (UUID.test(last) && found.push(file)) break;
    }
  }
  return found;
}

async function filesOf(database: TestDatabase): Promise<string[]> {
  const { location } = database;
  if (!isPostgres(database)) return [location, `${location}-wal`];
  await runSql(location, "checkpoint");
  const rows = await runSql(
    location,
    `select folder || name as file from (select current_setting('data_directory') || '/base/' || oid || '/' as folder
      from pg_database where datname = current_database()) as own, pg_ls_dir(folder) as name`,
  );
  return (rows as { file: string }[]).map(({ file }) => file);
}
