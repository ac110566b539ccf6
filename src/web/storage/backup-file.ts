import { makeBackup } from "../../play/backup.ts";
import { saveIds } from "../../play/shelf.ts";
import { today } from "../shell/today.ts";
import { changeSettings } from "./settings.ts";
import { shelf } from "./shelf.ts";

export function downloadBackup(): void {
  const href = URL.createObjectURL(new Blob([makeBackup(shelf)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `wordgrid-${today.value}.json` }).click();
  changeSettings({ gamesAtBackup: saveIds(shelf).length });
}
