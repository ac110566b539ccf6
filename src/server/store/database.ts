/** Says what the store needs from a kind of database, and how a database can be out of service. */
import { type DatabaseConnection, type Dialect, DummyDriver, Kysely, type QueryResult } from "kysely";

/** Each feature declares its own tables into this interface. */
export interface Tables {
  wordgrid_migrations: { name: string; timestamp: string };
}
export type Access = "read" | "write";
export type Work<Value> = (db: Kysely<Tables>) => Promise<Value>;

/** A lock is any name, such as a player's id. */
export type Locks = readonly string[];

export interface Database {
  /** This many of one process's writes may run at once. The rest queue, which leaves room for reads. */
  readonly writers: number;
  /** This query has a row if the table `wordgrid_migrations` exists. */
  readonly findMigrationsTable: string;
  /** This query has a row for each column of each table, with the table's name as `owner`, and its own as `name`. */
  readonly listColumns: string;
  /** This statement keeps other processes from migrating until the transaction ends, if a write does not. */
  readonly lockMigrations?: string;
  /** This query has a row, with its `cause`, if the database could not store every name. */
  readonly findUnfitness?: string;
  /** This query's row has the `bytes` that the tables take, and those that are `free` for new rows, where that is known. */
  readonly measure: string;
  /** All of the work is committed, or none. A read sees one moment. Writes that share a lock take turns. */
  transaction<Value>(access: Access, patienceMs: number, work: Work<Value>, locks: Locks): Promise<Value>;
  /** Rewrites the files, so that nothing deleted is left in them. No transaction can do this. */
  scrub(): Promise<void>;
  /** Copies one moment of the database into an empty SQLite file, if the database can do that by itself. */
  copyInto?(file: string): Promise<void>;
  /** Lets go of everything within the time given, and throws if that was not done cleanly. */
  close(patienceMs: number): Promise<void>;
}

/** The database is at fault, and may recover by itself. Any other error is a fault in our own code. */
export class Outage extends Error {}

/** Another connection holds a lock, so the transaction may be tried again at once. */
export class Busy extends Outage {}

/** This outage lasts until the host acts. The message says how. */
export class Misconfigured extends Outage {}

/** The database is sound, but the server must not use it as it was started. The message says why. */
export class Objected extends Misconfigured {}

/** This machine cannot run the database's driver. */
export class NoDriver extends Misconfigured {}

export function causeOf(error: unknown): string {
  // Failing to reach a name with several addresses gives one error for each, and no message of its own.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** Gives the work's outcome, or an `Outage` if it has none in time. The work itself is not stopped. */
export function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const late = setTimeout(
      () => reject(new Outage("it did not answer in time: check that it is running, and its load")),
      milliseconds,
    );
    work.then(resolve, reject).finally(() => clearTimeout(late));
  });
}

export type SqlDialect = Omit<Dialect, "createDriver">;
export type Query = (sql: string, parameters: readonly unknown[]) => Promise<QueryResult<unknown>>;

/** Makes a query builder whose queries all run in one open transaction. */
export function queryBuilder(dialect: SqlDialect, query: Query): Kysely<Tables> {
  const driver = new DummyDriver();
  const connection: DatabaseConnection = {
    executeQuery: <Row>({ sql, parameters }: { sql: string; parameters: readonly unknown[] }) =>
      query(sql, parameters) as Promise<QueryResult<Row>>,
    streamQuery: () => {
      throw new Error("the store does not stream rows");
    },
  };
  driver.acquireConnection = async () => connection;
  return new Kysely<Tables>({ dialect: { ...dialect, createDriver: () => driver } });
}
