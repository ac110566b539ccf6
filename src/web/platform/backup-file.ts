/** A backup goes to the player's disk as a file, and comes back from one. */

import { batch } from "@preact/signals";
import { v4 as uuid } from "uuid";
import { type Puzzle, withNotes } from "../../play/game.ts";
import { kindOf } from "../../play/puzzle.ts";
import {
  checkBackupSize,
  makeBackup,
  type Restored,
  restoreBackup,
  savesToWeigh,
} from "../../saves/backup.ts";
import { countSaves } from "../../saves/collection.ts";
import { type Save, type SaveId, saveKey } from "../../saves/save.ts";
import type { App } from "./app.ts";
import { fileName } from "./file-name.ts";

export function downloadBackup({ store, settings }: App): void {
  const href = URL.createObjectURL(new Blob([makeBackup(store)], { type: "application/json" }));
  Object.assign(document.createElement("a"), {
    href,
    download: fileName(".json"),
  }).click();
  settings.change({ gamesAtBackup: countSaves(store) });
}

export async function restoreFile(app: App, file: File): Promise<Restored> {
  checkBackupSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const puzzles = new Map<string, Puzzle | undefined>();
  for (const [id, save] of savesToWeigh(app.store, bytes))
    puzzles.set(saveKey(id), await puzzleOfSave(app, id, save).catch(() => undefined));
  return batch(() => restoreBackup(app.store, bytes, uuid, puzzles));
}

/** A save has no puzzle here if it is of another language than the page's, or of words that the site no longer has. */
export async function puzzleOfSave(
  { dictionary, loader }: App,
  id: SaveId,
  save: Save,
): Promise<Puzzle | undefined> {
  const { day, game, board, lexicon } = id;
  const { editions, language } = dictionary;
  const edition = editions.find((each) => each.lexicon === lexicon && (!day || each.number === save.edition));
  if (!edition || (!day && save.edition > 1)) return undefined;
  const puzzle = await loader.load(
    day
      ? {
          edition,
          daily: { ...kindOf(id), day, language: language.code },
          saved: { board, occasion: save.occasion },
        }
      : { edition, solve: game, board },
  );
  return withNotes(puzzle, save);
}
