/** A command uses the database as the server's guest. It never makes or migrates one, and it may read for a long time. */
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { copyFailure, copyTables } from "./copy.ts";
import { type Access, type Locks, Outage, type Work } from "./database.ts";
import { type Migrations, pendingMigrations } from "./migrate.ts";
import { BUSY_PAUSE_MS, CLOSE_PATIENCE_MS, openDatabase, type Store, untilFree, unusable } from "./store.ts";

export interface Size {
  readonly bytes: number;
  /** This many of the bytes wait for new rows. */
  readonly free: number;
}

/** A use that the database fails throws an `InputError`. */
export interface GuestStore extends Store {
  measure(): Promise<Size>;
  /** Copies one moment of the database into an empty file. It takes an earlier release's too, so that one can be saved before an update. */
  copyInto(file: string): Promise<void>;
}

const LOCK_PATIENCE_MS = 30_000;
const PATIENCE_MS: Readonly<Record<Access, number>> = { read: 86_400_000, write: LOCK_PATIENCE_MS };

export async function openGuestStore(location: string, migrations: Migrations): Promise<GuestStore> {
  const database = await openDatabase(location, true);
  const patiently = <Value>(attempt: () => Promise<Value>): Promise<Value> =>
    untilFree(performance.now() + LOCK_PATIENCE_MS, attempt).catch((error: unknown) =>
      Promise.reject(error instanceof Outage ? unusable(location, error) : error),
    );

  // Each transaction checks the tables, since a server may be updated while a command works.
  const use = <Value>(access: Access, work: Work<Value>, locks: Locks = [], mayBeOlder = false) => {
    const checked: Work<Value> = async (db) => {
      const { names, isNew } = await pendingMigrations(database, db, migrations);
      if (isNew) throw new Outage("no Wordgrid server has used it");
      if (names.length > 0 && !mayBeOlder)
        throw new Outage("it is an earlier release's: update the server first, which upgrades it");
      return work(db);
    };
    return patiently(() => database.transaction(access, PATIENCE_MS[access], checked, locks));
  };

  return {
    hasDriver: true,
    isGuest: true,
    read: (work) => use("read", work),
    async write(work, locks) {
      const value = await use("write", work, locks);
      // The pause gives a server that waits for the lock its turn.
      await sleep(BUSY_PAUSE_MS);
      return value;
    },
    async measure() {
      const { rows } = await use("read", (db) => sql.raw<Size>(database.measure).execute(db), [], true);
      return { bytes: Number(rows[0]?.bytes), free: Number(rows[0]?.free) };
    },
    async copyInto(file) {
      const copyRows: Work<void> = async (db) => {
        if (!database.copyInto) await copyTables(db, file, migrations);
      };
      await use("read", copyRows, [], true);
      await database.copyInto?.(file).catch((error: unknown) => Promise.reject(copyFailure(error)));
    },
    migrated: async () => {},
    close: () => database.close(CLOSE_PATIENCE_MS).catch(() => {}),
  };
}
