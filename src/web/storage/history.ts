import { type History, historyOf } from "../../play/history.ts";
import type { Game } from "../../play/puzzle.ts";
import { config } from "../host/config.ts";
import { shelf, shelfVersion } from "./shelf.ts";

/** A game's history on this site. A component that reads it is redrawn when anything stored changes. */
export function liveHistory(game: Game): History {
  shelfVersion.value;
  return historyOf(shelf, game, config.lexicon);
}
