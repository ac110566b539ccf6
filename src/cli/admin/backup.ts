/** A backup is written beside its file and moved into place once it is whole, so a failure harms no earlier one. */
import { existsSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join, resolve } from "node:path";
import { InputError } from "../../core/input-error.ts";
import type { Step } from "../../server/feature.ts";
import type { GuestStore } from "../../server/store/guest.ts";
import { withFiles } from "../files.ts";
import { write } from "../output.ts";
import { bytesText } from "./report-tables.ts";
import { type AdminOptions, confirm, visit, withProgress } from "./visit.ts";

const OWNER_ONLY = 0o600;
const WATCH_MS = 200;
const SIGNALS = ["SIGINT", "SIGTERM"];

/** Throws if writing this file would harm the database, or is bound to fail. */
export function checkNotDatabase(file: string, database: string): void {
  const statOf = (path: string) =>
    withFiles(`cannot write ${file}`, () => statSync(path, { throwIfNoEntry: false }));
  const found = statOf(file);
  if (!found) return;
  if (found.isDirectory()) throw new InputError(`${file} is a folder: name a file`);
  const own = ["", "-wal", "-shm"].flatMap((end) =>
    existsSync(database + end) ? [statSync(database + end)] : [],
  );
  if (own.some(({ dev, ino }) => dev === found.dev && ino === found.ino))
    throw new InputError(`${file} is the database itself: name another file`);
}

export function backUp(file: string, options: AdminOptions): Promise<void> {
  return visit(options, async ({ store }) => {
    checkNotDatabase(file, options.database);
    const found = statSync(file, { throwIfNoEntry: false });
    if (found && !found.isFile()) throw new InputError(`${file} is not a plain file: name another`);
    // SQLite would play another database's log over the new file.
    if (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size)
      throw new InputError(`a server has ${file} open, or has left ${file}-wal: name another file`);
    if (found) await confirm(options, `This replaces ${file}.`);

    const folder = withFiles(`cannot write ${file}`, () => mkdtempSync(`${resolve(file)}.unfinished-`));
    const remove = (): void => rmSync(folder, { recursive: true, force: true });
    const interrupt = (signal: NodeJS.Signals): void => {
      remove();
      process.kill(process.pid, signal);
    };
    for (const signal of SIGNALS) process.once(signal, interrupt);
    try {
      const copy = join(folder, "copy.db");
      await withProgress("Megabytes copied", (step) => copyTo(copy, store, step));
      withFiles(`cannot write ${file}`, () => renameSync(copy, file));
    } finally {
      for (const signal of SIGNALS) process.off(signal, interrupt);
      remove();
    }
    await write(`Wrote ${file}, ${bytesText(statSync(file).size)}.\n`);
  });
}

async function copyTo(copy: string, store: GuestStore, step: Step): Promise<void> {
  writeFileSync(copy, "", { mode: OWNER_ONLY });
  let shown = 0;
  const watch = setInterval(() => {
    const megabytes = Math.floor(statSync(copy).size / 1e6);
    step(megabytes - shown);
    shown = megabytes;
  }, WATCH_MS);
  await store.copyInto(copy).finally(() => clearInterval(watch));
  const written = await open(copy, "r+");
  await written.sync().finally(() => written.close());
}
