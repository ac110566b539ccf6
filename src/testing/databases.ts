/** Sets up each kind of database, with the ways in which a test can break it. */
import { join } from "node:path";
import Libsql from "libsql";
import pg from "pg";
import { createDatabase, type Postgres, runSql, startPgBouncer, startPostgres } from "./postgres.ts";
import { findPgBouncer, findPostgres } from "./programs.ts";
import { eventually, scratchFolder } from "./wordgrid.ts";

/** Undoes a fault. */
export type Mend = () => unknown;

export interface TestDatabase {
  /** The location is what `--database` takes. */
  readonly location: string;
  /** Runs statements as another program would. */
  execute(sql: string): Promise<unknown>;
  /** Has another program keep all writers out. */
  lock(): Promise<Mend>;
  /** Only this kind of database can have these faults. */
  readonly outages: Readonly<Record<string, () => Promise<Mend>>>;
}

export interface DatabaseHost {
  /** Makes a new, empty database. */
  create(): Promise<TestDatabase>;
  remove(): unknown;
}

export interface DatabaseKind {
  readonly name: string;
  readonly installed: boolean;
  start(): Promise<DatabaseHost>;
}

export const SQLITE: DatabaseKind = {
  name: "SQLite",
  installed: true,
  async start() {
    const folder = scratchFolder();
    let files = 0;
    return { create: async () => sqliteFile(join(folder.path, `${++files}.db`)), remove: folder.remove };
  },
};

export function sqliteFile(location: string): TestDatabase {
  const connectAndRun = async (sql: string): Promise<Libsql.Database> => {
    const connection = new Libsql(location);
    await eventually(async () => connection.exec(sql));
    return connection;
  };
  return {
    location,
    execute: async (sql) => (await connectAndRun(sql)).close(),
    async lock() {
      const holder = await connectAndRun("begin immediate");
      return () => {
        holder.exec("rollback");
        holder.close();
      };
    },
    outages: {},
  };
}

export const POSTGRES: DatabaseKind = {
  name: "PostgreSQL",
  installed: Boolean(findPostgres("initdb")),
  async start() {
    const postgres = await startPostgres();
    return { create: () => postgresDatabase(postgres), remove: postgres.remove };
  },
};

/** Tests that never stop PostgreSQL share the one that postgres-setup.ts starts. */
export const SHARED_POSTGRES: DatabaseKind = {
  ...POSTGRES,
  start: async () => ({
    create: async () => databaseAt(await createDatabase(Number(process.env.SHARED_POSTGRES_PORT))),
    remove() {},
  }),
};

async function postgresDatabase(postgres: Postgres): Promise<TestDatabase> {
  const outages = {
    "PostgreSQL crashes": () => postgres.stop().then(() => postgres.start),
    "PostgreSQL freezes": postgres.freeze,
  };
  return { ...databaseAt(await postgres.createDatabase()), outages };
}

function databaseAt(location: string): TestDatabase {
  return {
    location,
    execute: (sql) => runSql(location, sql),
    async lock() {
      const holder = new pg.Client(location);
      await holder.connect();
      await holder.query("begin; lock table results in exclusive mode");
      return () => holder.end();
    },
    outages: {},
  };
}

const PGBOUNCER: DatabaseKind = {
  name: "PgBouncer",
  installed: POSTGRES.installed && Boolean(findPgBouncer()),
  async start() {
    const postgres = await startPostgres();
    const bouncer = await startPgBouncer(postgres);
    return {
      async create() {
        const direct = await postgresDatabase(postgres);
        const outages = { "PgBouncer crashes": () => bouncer.stop().then(() => bouncer.start) };
        return {
          ...direct,
          location: bouncer.urlFor(direct.location),
          outages: { ...outages, ...direct.outages },
        };
      },
      remove: () => bouncer.remove().then(postgres.remove),
    };
  },
};

export const DATABASE_KINDS: readonly DatabaseKind[] = [SQLITE, POSTGRES, PGBOUNCER];

/** The slowest tests use only these. PgBouncer has PostgreSQL behind it, so one run tries both. */
export const DATABASES_IN_BRIEF: readonly DatabaseKind[] = [
  SQLITE,
  PGBOUNCER.installed ? PGBOUNCER : POSTGRES,
];
