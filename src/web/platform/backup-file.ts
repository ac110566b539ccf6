/** A backup goes to the player's disk as a file, and comes back from one. */
import { batch } from "@preact/signals";
import { v4 as uuid } from "uuid";
import { localDay } from "../../core/day.ts";
import { checkBackupSize, makeBackup, type Restored, restoreBackup } from "../../saves/backup.ts";
import { countSaves } from "../../saves/collection.ts";
import type { SafeStore } from "../session/safe-store.ts";
import type { App } from "./app.ts";

export function downloadBackup({ store, settings }: App): void {
  const href = URL.createObjectURL(new Blob([makeBackup(store)], { type: "application/json" }));
  Object.assign(document.createElement("a"), {
    href,
    download: `wordgrid-${localDay(new Date())}.json`,
  }).click();
  settings.change({ gamesAtBackup: countSaves(store) });
}

export async function restoreFile(store: SafeStore, file: File): Promise<Restored> {
  checkBackupSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return batch(() => restoreBackup(store, bytes, uuid));
}
