/** Uses a SQLite file through a thread of its own, one transaction at a time. */

import { once } from "node:events";
import { mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { type QueryResult, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import pLimit from "p-limit";
import {
  Busy,
  causeOf,
  type Database,
  Misconfigured,
  NoDriver,
  Outage,
  queryBuilder,
  type SqlDialect,
  within,
} from "./database.ts";
import type { SqliteFailure, SqliteReply, SqliteRequest, SqliteSetup } from "./sqlite-thread.ts";

/** Threads do not share a loader, so they run the built file. */
const THREAD_FILE = new URL("../../../dist/server/store/sqlite-thread.js", import.meta.url);
/** The thread's garbage is short-lived, and a small nursery keeps it from swelling the process. */
const THREAD_OPTIONS = { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 4 } };

const SQLITE: SqlDialect = {
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
};

/** Outages are listed by SQLite's primary result code. Any other code is a fault in our own query. */
const OUTAGES: Readonly<Record<number, readonly [typeof Outage, cure?: string]>> = {
  3: [Misconfigured, "let this user write to the file and its folder"],
  5: [Busy, "look for another program that has it open"],
  7: [Outage],
  8: [Misconfigured, "let this user write to the file and its folder"],
  10: [Outage, "check the disk and its free space"],
  11: [Misconfigured, "restore a backup"],
  13: [Outage, "free some space"],
  14: [Misconfigured, "let this user write to the file and its folder"],
  15: [Busy, "look for another program that has it open"],
  26: [Misconfigured, "name another file"],
};

/** A guest takes the file as it is, and so neither makes it nor changes its kind of journal. */
export function openSqlite(file: string, isGuest: boolean = false): Database {
  // An absolute path is never taken for one of the driver's URLs.
  const path = file === ":memory:" ? file : resolve(file);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new Error("it is a folder, not a file");
  if (isGuest && !found) throw new Error("there is no such file: name the server's with --database");
  const workerData: SqliteSetup = { path, isGuest };
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });

  const inTurn = pLimit(1);
  let thread: Worker | undefined;
  let closed = false;

  /** The thread starts at the first request, and again after a crash. */
  const send = async (request: SqliteRequest): Promise<SqliteReply> => {
    thread ??= new Worker(THREAD_FILE, { ...THREAD_OPTIONS, workerData }).on("error", () => {
      thread = undefined;
    });
    thread.postMessage(request);
    return (await once(thread, "message"))[0] as SqliteReply;
  };

  const ask = async (request: SqliteRequest): Promise<QueryResult<unknown>> => {
    const reply = await send(request).catch((error) => Promise.reject(new Outage(causeOf(error))));
    if ("failure" in reply) throw errorFor(reply.failure);
    return reply.result;
  };

  return {
    writers: 1,
    findMigrationsTable: "select 1 from sqlite_master where name = 'wordgrid_migrations'",
    listColumns: `select t.name as owner, c.name from sqlite_master t, pragma_table_info(t.name) c
      where t.type = 'table' and t.rootpage > 0`,
    measure: `select page_count * page_size as bytes, freelist_count * page_size as free
      from pragma_page_count, pragma_freelist_count, pragma_page_size`,
    transaction: (access, _patienceMs, work) =>
      inTurn(async () => {
        if (closed) throw new Outage("the server is stopping");
        try {
          const value = await work(
            queryBuilder(SQLITE, (sql, parameters) => ask({ access, sql, parameters })),
          );
          if (access === "write") await ask("commit");
          return value;
        } finally {
          thread?.postMessage("rollback");
        }
      }),
    scrub: () => inTurn(async () => void (await ask("scrub"))),
    copyInto: (copy) => inTurn(async () => void (await ask({ copy: resolve(copy) }))),
    async close(patienceMs) {
      closed = true;
      const closing = inTurn(() => ask("close"));
      await within(patienceMs, closing).finally(() => void thread?.terminate());
    },
  };
}

function errorFor({ message, code = 0, stage }: SqliteFailure): Error {
  if (stage === "loading") {
    const cause = `SQLite's driver does not load on ${process.platform} ${process.arch}`;
    return new NoDriver(`${cause} (${message.split("\n")[0]}): use --database postgres://…`);
  }
  if (stage === "opening") return new Misconfigured("it cannot be opened: let this user write to its folder");
  const [Kind = Error, cure] = OUTAGES[code & 0xff] ?? [];
  return new Kind(cure ? `${message}: ${cure}` : message);
}
