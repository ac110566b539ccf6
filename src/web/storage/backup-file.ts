/** Backups as files: down to the player's disk, and back. */
import { batch } from "@preact/signals";
import { localDay } from "../../core/day.ts";
import { checkBackupSize, makeBackup, type Restored, restoreBackup } from "../../saves/backup.ts";
import { countSaves } from "../../saves/collection.ts";
import { changeSettings } from "./settings.ts";
import { randomId, store } from "./store.ts";

export function downloadBackup(): void {
  const href = URL.createObjectURL(new Blob([makeBackup(store)], { type: "application/json" }));
  Object.assign(document.createElement("a"), {
    href,
    download: `wordgrid-${localDay(new Date())}.json`,
  }).click();
  changeSettings({ gamesAtBackup: countSaves(store) });
}

export async function restoreFile(file: File): Promise<Restored> {
  checkBackupSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return batch(() => restoreBackup(store, bytes, randomId));
}
