/** Features reach the database only through the store. It queues writes, waits out locks, gives up in time and logs outages. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Kysely } from "kysely";
import pLimit from "p-limit";
import { InputError } from "../../core/input-error.ts";
import {
  type Access,
  Busy,
  causeOf,
  type Database,
  type Locks,
  Misconfigured,
  NoDriver,
  Objected,
  Outage,
  type Tables,
  type Work,
  within,
} from "./database.ts";
import { type Migrations, pendingMigrations, recordMigration, runMigrations, SCRUBBED } from "./migrate.ts";

export type Reader = Pick<Kysely<Tables>, "selectFrom">;
export type Writer = Kysely<Tables>;

/** Gives a reason not to use a database, before anything in it is changed. An earlier release's tables are still as it left them. */
export type Objection = (db: Reader, isEarlierRelease: boolean) => Promise<string | undefined>;

/** Each use is one transaction, and throws an `Outage` if the database fails it. Work may be run again. */
export interface Store {
  /** This is false if this machine can never use the database. */
  readonly hasDriver: boolean;
  /** A guest is a command that works beside the server, and may not have been given the server's words. */
  readonly isGuest?: true;
  read<Value>(work: (db: Reader) => Promise<Value>): Promise<Value>;
  /** Writes that name the same lock take turns, in whichever processes they are. */
  write<Value>(work: Work<Value>, locks?: Locks): Promise<Value>;
  /** Waits for a migration that is under way, which may take longer than any use would wait. It never throws. */
  migrated(): Promise<void>;
  /** Closing never throws, and takes a second at most. */
  close(): Promise<void>;
}

/** A use may wait this long for its turn and for locks. */
const PATIENCE_MS = 4000;
/** A database that is alive names its trouble within the patience. One that is silent gets this much longer. */
const SILENCE_MS = 1000;
/** A start waits this long to hear of an objection from PostgreSQL. A later one is an outage. */
const START_PATIENCE_MS = 2000;
const MIGRATION_PATIENCE_MS = 3_600_000;
export const CLOSE_PATIENCE_MS = 1000;
/** The pause is short, so that a process gets its share of the lock beside one that writes without a break. */
export const BUSY_PAUSE_MS = 5;

const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** The message leaves a URL out, as it may hold a password. */
export function unusable(location: string, error: unknown): InputError {
  return new InputError(
    `cannot use the database ${isPostgres(location) ? "URL" : location}: ${causeOf(error)}`,
  );
}

export async function openDatabase(location: string, isGuest: boolean = false): Promise<Database> {
  if (!isPostgres(location) && /^\w{2,}:/.test(location))
    throw new InputError("the database must be a file or a postgres:// URL");
  // Each driver is loaded only if it is used.
  const opening = isPostgres(location)
    ? import("./postgres.ts").then(({ openPostgres }) => openPostgres(location))
    : import("./sqlite.ts").then(({ openSqlite }) => openSqlite(location, isGuest));
  return opening.catch((error: unknown) => Promise.reject(unusable(location, error)));
}

/** Tries again while another connection holds a lock. The deadline is by `performance.now`. */
export async function untilFree<Value>(deadline: number, attempt: () => Promise<Value>): Promise<Value> {
  let refusal: Busy | undefined;
  while (performance.now() < deadline) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Busy)) throw error;
      refusal = error;
      await sleep(Math.random() * BUSY_PAUSE_MS);
    }
  }
  throw refusal ?? new Outage("it is locked, or too slow for the load");
}

/**
 * A SQLite file that cannot be used is an `InputError`, as waiting will not mend it. PostgreSQL may be set up
 * later, so there the store opens anyway, and each use fails until it is.
 */
export async function openStore(
  location: string,
  migrations: Migrations,
  report: (line: string) => void,
  objection?: Objection,
): Promise<Store> {
  const database = await openDatabase(location);
  const { transact, migration, isUpgrading } = transactionsOn(database, migrations, report, objection);
  const log = outageLog(report);
  // An upgrade has said that it keeps requests waiting, which is no outage.
  const noteOutage = (access: Access, error: unknown): void => {
    if (!isUpgrading()) log.failed(access, `${UNAVAILABLE[access]}: ${causeOf(error)}`);
  };

  const use = async <Value>(access: Access, work: Work<Value>, locks?: Locks): Promise<Value> => {
    try {
      const value = await transact(access, work, locks);
      log.worked(access);
      return value;
    } catch (error) {
      if (error instanceof Outage) noteOutage(access, error);
      throw error;
    }
  };

  const firstRead = transact("read", async () => {}).catch((error: unknown) => error);
  const failure = await (isPostgres(location)
    ? within(START_PATIENCE_MS, firstRead).catch(() => {})
    : firstRead);
  const isUnusable =
    !isPostgres(location) && failure instanceof Misconfigured && !(failure instanceof NoDriver);
  if (isUnusable || failure instanceof Objected) {
    await Promise.allSettled([database.close(CLOSE_PATIENCE_MS)]);
    throw failure instanceof Objected ? new InputError(failure.message) : unusable(location, failure);
  }
  void firstRead.then((error) => error && noteOutage("read", error));

  return {
    hasDriver: !(failure instanceof NoDriver),
    read: (work) => use("read", work),
    write: (work, locks) => use("write", work, locks),
    migrated: async () => migration()?.catch(() => {}),
    async close() {
      const reportClosing = log.end();
      await database
        .close(CLOSE_PATIENCE_MS)
        .catch((error: unknown) => reportClosing(`stopped without closing the database: ${causeOf(error)}`));
    },
  };
}

const UNAVAILABLE: Readonly<Record<Access, string>> = {
  read: "the database is unavailable, so there are no standings",
  write: "the database is unavailable for writing, so new results get 503",
};

interface Transactions {
  transact<Value>(access: Access, work: Work<Value>, locks?: Locks): Promise<Value>;
  migration(): Promise<void> | undefined;
  isUpgrading(): boolean;
}

function transactionsOn(
  database: Database,
  migrations: Migrations,
  report: (line: string) => void,
  objection: Objection | undefined,
): Transactions {
  const writeQueue = pLimit(database.writers);

  const run = <Value>(
    access: Access,
    deadline: number,
    work: Work<Value>,
    locks: Locks = [],
  ): Promise<Value> => {
    const attempts = (): Promise<Value> =>
      untilFree(deadline, () =>
        database.transaction(access, Math.ceil(deadline - performance.now()), work, locks),
      );
    return access === "write" ? writeQueue(attempts) : attempts();
  };

  let isUpgrading = false;
  const migrate = async (soon: number): Promise<void> => {
    const deadline = soon + MIGRATION_PATIENCE_MS;
    const pendingBy = (time: number) =>
      run("read", time, (db) => pendingMigrations(database, db, migrations));
    const { names, isNew } = await pendingBy(soon);
    const reason =
      !isNew && objection && (await run("read", deadline, (db) => objection(db, names.includes(SCRUBBED))));
    if (reason) throw new Objected(reason);
    if (names.length === 0) return;
    isUpgrading = !isNew;
    if (!isNew) report("upgrading the database: puzzles are served meanwhile, and the rest gets 503");
    await run("write", deadline, (db) => runMigrations(database, db, migrations));
    await untilFree(deadline, async () => {
      if (!(await pendingBy(deadline)).names.includes(SCRUBBED)) return;
      await database.scrub();
      await run("write", deadline, (db) => recordMigration(db, SCRUBBED));
    });
    if (!isNew) report("the database is upgraded");
  };

  let migrated: Promise<void> | undefined;
  const checkTablesAgain = (error: unknown): never => {
    migrated = undefined;
    throw error;
  };

  const transact: Transactions["transact"] = (access, work, locks) => {
    const deadline = performance.now() + PATIENCE_MS;
    migrated ??= migrate(deadline)
      .finally(() => {
        isUpgrading = false;
      })
      .catch(checkTablesAgain);
    const outcome = migrated
      .then(() => run(access, deadline, work, locks))
      // A query that fails on a live database may mean that it was replaced by an empty or older one.
      .catch((error: unknown) => (error instanceof Outage ? Promise.reject(error) : checkTablesAgain(error)));
    return within(PATIENCE_MS + SILENCE_MS, outcome);
  };
  return { transact, migration: () => migrated, isUpgrading: () => isUpgrading };
}

interface OutageLog {
  worked(access: Access): void;
  failed(access: Access, line: string): void;
  /** Stops the log. The function that it returns reports one last failure, unless an outage has been reported already. */
  end(): (line: string) => void;
}

/** Logs one line when an outage begins and one when it ends. Reads that work do not end an outage of writes. */
function outageLog(report: (line: string) => void): OutageLog {
  const failing = new Set<Access>();
  let ended = false;
  return {
    worked(access) {
      if (failing.size === 0 || ended) return;
      failing.delete("read");
      failing.delete(access);
      if (failing.size === 0) report("the database is back");
    },
    failed(access, line) {
      if (failing.size === 0 && !ended) report(line);
      failing.add(access);
    },
    end() {
      ended = true;
      return failing.size === 0 ? report : () => {};
    },
  };
}
