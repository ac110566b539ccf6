import { localDay } from "../../core/day.ts";
import { makeBackup } from "../../saves/backup.ts";
import { saveIds } from "../../saves/store.ts";
import { changeSettings } from "./settings.ts";
import { store } from "./store.ts";

export function downloadBackup(): void {
  const href = URL.createObjectURL(new Blob([makeBackup(store)], { type: "application/json" }));
  Object.assign(document.createElement("a"), {
    href,
    download: `wordgrid-${localDay(new Date())}.json`,
  }).click();
  changeSettings({ gamesAtBackup: saveIds(store).length });
}
