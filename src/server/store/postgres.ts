/** Uses PostgreSQL. Nothing is set or held beyond one transaction, so PgBouncer may stand in between. */
import { once } from "node:events";
import { Socket } from "node:net";
import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from "kysely";
import pg from "pg";
import { hash } from "../../core/hash.ts";
import {
  type Access,
  causeOf,
  type Database,
  Misconfigured,
  Outage,
  queryBuilder,
  type SqlDialect,
  within,
} from "./database.ts";
import { BoundClient, needsChannelBinding } from "./postgres-binding.ts";
import { scrub } from "./postgres-scrub.ts";
import { driverUrl } from "./postgres-url.ts";

const POSTGRES: SqlDialect = {
  createAdapter: () => new PostgresAdapter(),
  createQueryCompiler: () => new PostgresQueryCompiler(),
  createIntrospector: (db) => new PostgresIntrospector(db),
};

const CONNECTIONS = 10;
const WRITERS = 6;
const CONNECT_PATIENCE_MS = 4000;
/** The grace lets the database be the one to end a statement that is late, as it says why. */
const GRACE_MS = 500;
/** This timeout frees the rows that a vanished process had locked. */
const IDLE_TRANSACTION_MS = 4000;

const BEGIN: Readonly<Record<Access, string>> = {
  read: "begin isolation level repeatable read read only",
  write: "begin isolation level read committed",
};

/** These are the SQLSTATEs of a lost connection, a conflict, a lack of resources, a lock, a shutdown or a failure inside. */
const OUTAGE = /^(08|40|53|55P03|57|58|25P03|XX)/;
/** A cure is found by SQLSTATE, by Node's code or by words in the message. */
const CURES: readonly (readonly [RegExp, string])[] = [
  [
    /^3D000|no such database|database .* does not exist/,
    "check its name in the URL, or make it with createdb",
  ],
  [/^(42501|3F000)/, "make the URL's user the owner of the database and of its tables"],
  [/^25006/, "name the primary server, and a user that may write"],
  [
    /^28|password|authentication failed|SSL required/,
    "check the URL's user and password, and pg_hba.conf; if it takes only TLS, add sslmode=require",
  ],
  [/channel binding/, "give it TLS and SCRAM passwords, or take channel_binding=require out of the URL"],
  [
    /certificate/,
    "name its authority with sslrootcert=FILE, or use sslmode=require, which does not verify it",
  ],
  [
    /does not support SSL/,
    "turn on its TLS, or put sslmode=disable in the URL, which sends everything as plain text",
  ],
  [
    /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENOENT)|connection timeout/,
    "check that it is running, at the URL's host and port",
  ],
];

export function openPostgres(url: string): Database {
  const sockets = new Set<Socket>();
  const newSocket = (): Socket => {
    const socket = new Socket().once("close", () => sockets.delete(socket));
    sockets.add(socket);
    return socket;
  };
  const pool = newPool(url, newSocket);

  return {
    writers: WRITERS,
    findMigrationsTable: "select 1 where to_regclass('wordgrid_migrations') is not null",
    listColumns: `select table_name as owner, column_name as name from information_schema.columns
      where table_schema = current_schema()`,
    lockMigrations: "select pg_advisory_xact_lock(3853314791062309107)",
    findUnfitness: `select 'its encoding is ' || encoding || ', which cannot hold every name: '
      || 'dump it, and restore it into one made with createdb --encoding=UTF8 --template=template0' as cause
      from current_setting('server_encoding') as encoding where encoding not in ('UTF8', 'SQL_ASCII')`,
    measure: `select sum(pg_total_relation_size(oid)) as bytes, 0 as free from pg_class
      where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema())`,

    async transaction(access, patienceMs, work, locks) {
      const client = await pool
        .connect()
        .catch((error) => Promise.reject(outageFor(error) ?? new Outage(causeOf(error))));
      const query = (sql: string, parameters: readonly unknown[] = []): Promise<pg.QueryResult> =>
        client.query(sql, [...parameters]).catch((error) => Promise.reject(outageFor(error) ?? error));
      const db = queryBuilder(POSTGRES, async (sql, parameters) => {
        const { rows, rowCount } = await query(sql, parameters);
        return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
      });
      // A read locks no row, so a long one may pause for as long as it may run.
      const idleMs = Math.max(IDLE_TRANSACTION_MS, access === "read" ? patienceMs : 0);
      const limits = `set local statement_timeout = ${Math.max(1, patienceMs)};
        set local idle_in_transaction_session_timeout = ${idleMs}`;
      // Locks are always taken in one order, so that two transactions cannot each wait for the other.
      const locking = [...new Set(locks.map(hash))]
        .sort((a, b) => a - b)
        .map((lock) => `; select pg_advisory_xact_lock(${lock})`);
      const run = async (): Promise<Awaited<ReturnType<typeof work>>> => {
        await query(`${BEGIN[access]}; ${limits}${locking.join("")}`);
        const value = await work(db);
        // After an error that the work caught, PostgreSQL answers a commit by rolling back.
        if ((await query("commit")).command !== "COMMIT") throw new Error("the transaction was rolled back");
        return value;
      };
      try {
        const value = await within(patienceMs + GRACE_MS, run());
        client.release();
        return value;
      } catch (error) {
        // Closing the connection rolls back, whatever state it is in.
        client.release(true);
        throw error;
      }
    },

    scrub: () => scrub(pool).catch((error) => Promise.reject(outageFor(error) ?? error)),

    async close(patienceMs) {
      const ending = [pool.end(), ...[...sockets].map((open) => once(open, "close"))];
      await within(patienceMs, Promise.allSettled(ending)).finally(() => {
        for (const socket of sockets) socket.destroy();
      });
    },
  };
}

function newPool(url: string, stream: () => Socket): pg.Pool {
  let connectionString: string;
  try {
    connectionString = driverUrl(url);
    // A pool reads its URL only when it connects, and a malformed one should stop the start.
    new pg.Client(connectionString);
  } catch (error) {
    const cure = error instanceof TypeError ? ": in a password, write # as %23, / as %2F and ? as %3F" : "";
    throw new Error(causeOf(error) + cure);
  }
  const pool = new pg.Pool({
    connectionString,
    Client: needsChannelBinding(url) ? BoundClient : pg.Client,
    stream,
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_PATIENCE_MS,
    keepAlive: true,
  });
  // An unheard error event would end the process. The query that needed the connection fails by itself.
  const ignore = (): void => {};
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

/** Gives no outage if the fault is in the query. */
function outageFor(error: unknown): Outage | undefined {
  const { code = "" } = error as { code?: string };
  const cause = causeOf(error);
  const refusedQuery = error instanceof pg.DatabaseError && !OUTAGE.test(code);
  // The message of a refused query may quote anything, so only its code is read.
  const cure = CURES.find(([sign]) => sign.test(refusedQuery ? code : `${code} ${cause}`))?.[1];
  if (cure) return new Misconfigured(`${cause}: ${cure}`);
  return refusedQuery || error instanceof TypeError ? undefined : new Outage(cause);
}
