/** All that a page does in the background once it can be played. */
import { batch } from "@preact/signals";
import { host } from "#host";
import { online } from "#online";
import { withNotes } from "../../play/game.ts";
import { kindOf, withoutWords } from "../../play/puzzle.ts";
import { prunePractice, shedLogs } from "../../saves/collection.ts";
import type { Save, SaveId } from "../../saves/save.ts";
import { takeBack } from "../../saves/take-in.ts";
import { loadPuzzle } from "../game/load-puzzle.ts";
import { editions, language, withheld } from "../host/config.ts";
import { isLegal } from "../session/saved-game.ts";
import { store } from "../storage/store.ts";
import { resultsQueued } from "./browser.ts";
import { goOffline } from "./offline.ts";
import { outbox } from "./outbox.ts";

/** The page goes on without these, where the network or the browser denies them. */
const ignore = (): void => {};

let begun = false;

export function beginUpkeep(): void {
  if (begun) return;
  begun = true;
  const sendResults = (): void => void outbox.send();
  resultsQueued.subscribe(sendResults);
  addEventListener("online", sendResults);
  if (host.offlineRoot) goOffline(host.offlineRoot).catch(ignore);
  // Once a page is enough, as the budget leaves room for many games.
  batch(() => {
    prunePractice(store);
    shedLogs(store);
  });
  online?.keepInSync();
  takeBack(store, (id, save) => isSound(id, save).catch(() => false)).catch(ignore);
}

/** A save is also set aside when its log is no legal game, and only its puzzle can tell. */
async function isSound(id: SaveId, save: Save): Promise<boolean> {
  const { day, game, board, lexicon } = id;
  const edition = editions.find((each) => each.lexicon === lexicon && (!day || each.number === save.edition));
  if (!edition || (!day && save.edition > 1)) return false;
  const puzzle = await loadPuzzle(
    day
      ? { edition, daily: { ...kindOf(id), day, language: language.code }, saved: { board } }
      : { edition, solve: game, board },
  );
  return isLegal(withoutWords(withNotes(puzzle, save), withheld), save, withheld);
}
