/** This thread holds the SQLite connection. The driver blocks, so a slow disk holds up only this thread. */
import { chmodSync, existsSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parentPort, workerData } from "node:worker_threads";
import type { QueryResult, SqliteStatement } from "kysely";
import { LRUCache } from "lru-cache";
import type { Access } from "./database.ts";

export interface SqliteSetup {
  readonly path: string;
  readonly isGuest: boolean;
}

/** Each crossing between threads costs more than a query, so a transaction begins with its first statement. */
export type SqliteRequest =
  | { readonly access: Access; readonly sql: string; readonly parameters: readonly unknown[] }
  | { readonly copy: string }
  | "commit"
  | "scrub"
  | "close"
  /** Only a rollback gets no reply. */
  | "rollback";

export interface SqliteFailure {
  readonly message: string;
  /** This is SQLite's extended result code, if the failure is SQLite's. */
  readonly code: number | undefined;
  readonly stage: "loading" | "opening" | "running";
}

export type SqliteReply = { readonly result: QueryResult<unknown> } | { readonly failure: SqliteFailure };

/** The part of libsql that is used is typed here, as its own types are missing wherever it does not install. */
interface Connection {
  readonly inTransaction: boolean;
  exec(sql: string): void;
  prepare(sql: string): SqliteStatement;
  close(): void;
}

/**
 * libsql does not reset a prepared statement that finds the file locked, and the connection then keeps an old
 * view of the file for good. So every lock is taken here, by `exec`, before any prepared statement runs.
 */
const BEGIN: Readonly<Record<Access, string>> = {
  read: "begin; select 1 from sqlite_master limit 1",
  write: "begin immediate",
};
/**
 * FULL syncs each commit, so an acknowledged result outlasts even a power cut.
 * Deleted rows are overwritten, or an erased player's could still be read in the file.
 */
const SETTINGS = "pragma synchronous = full; pragma secure_delete = on";
const NO_ROWS: QueryResult<unknown> = { rows: [] };
const OWNER_ONLY = 0o600;
const SQLITE_BUSY = 5;

const { path, isGuest } = workerData as SqliteSetup;
let stage: SqliteFailure["stage"] = "loading";
let connection: Connection | undefined;
let hasSettings = false;
let begun = false;
/** Statements hold native memory that the garbage collector does not see, so each is prepared once. */
const statements = new LRUCache<string, SqliteStatement>({
  max: 100,
  memoMethod: (sql) => connect().prepare(sql),
});

function connect(): Connection {
  if (connection) return connection;
  const Libsql = createRequire(import.meta.url)("libsql") as new (path: string) => Connection;
  stage = "opening";
  // SQLite would make a file that anyone can read. Its other two files take this one's mode.
  if (path !== ":memory:" && !existsSync(path)) writeFileSync(path, "", { mode: OWNER_ONLY, flag: "a" });
  connection = new Libsql(path);
  stage = "running";
  return connection;
}

function begin(access: Access): void {
  if (!hasSettings) connect().exec(isGuest ? SETTINGS : `pragma journal_mode = wal; ${SETTINGS}`);
  hasSettings = true;
  connect().exec(BEGIN[access]);
  begun = true;
}

function rollBack(): void {
  if (connection?.inTransaction) connection.exec("rollback");
  begun = false;
}

function scrub(): void {
  for (const file of [path, `${path}-wal`, `${path}-shm`])
    if (statSync(file, { throwIfNoEntry: false })?.uid === (process.getuid?.() ?? 0))
      chmodSync(file, OWNER_ONLY);
  connect().exec("vacuum");
  // The old pages are in the file until the log is copied over them, which another reader can prevent.
  const [outcome] = connect().prepare("pragma wal_checkpoint(truncate)").all([]) as { busy: number }[];
  if (outcome?.busy) throw Object.assign(new Error("database is locked"), { rawCode: SQLITE_BUSY });
}

function close(): void {
  // A checkpoint leaves the one file whole, so that copying it after a clean stop is a full backup.
  if (hasSettings) connection?.exec("pragma wal_checkpoint(truncate)");
  connection?.close();
}

function answer(request: Exclude<SqliteRequest, "rollback">): QueryResult<unknown> {
  if (request === "close") close();
  else if (request === "scrub") scrub();
  else if (request === "commit") {
    if (begun) connect().exec("commit");
    begun = false;
  } else if ("copy" in request) connect().exec(`vacuum into '${request.copy.replaceAll("'", "''")}'`);
  else {
    if (!begun) begin(request.access);
    // Some errors undo the transaction, and what follows them must not be committed on its own.
    if (!connect().inTransaction) throw new Error("the transaction was rolled back");
    const statement = statements.memo(request.sql);
    if (statement.reader) return { rows: statement.all(request.parameters) };
    return { rows: [], numAffectedRows: BigInt(statement.run(request.parameters).changes) };
  }
  return NO_ROWS;
}

function reply(request: Exclude<SqliteRequest, "rollback">): SqliteReply {
  try {
    return { result: answer(request) };
  } catch (error) {
    const { message, rawCode } = error as Error & { rawCode?: number };
    return { failure: { message, code: rawCode, stage } };
  }
}

// A rollback that fails ends the thread, so the next use gets a new connection.
parentPort?.on("message", (request: SqliteRequest) =>
  request === "rollback" ? rollBack() : parentPort?.postMessage(reply(request)),
);
