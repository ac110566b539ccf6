/** The games' history in this browser. */
import { computed } from "@preact/signals";
import { GAMES, type Game } from "../../play/game.ts";
import { type History, historyOf } from "../../saves/history.ts";
import { language } from "../host/config.ts";
import { store } from "./store.ts";

/** Listing years of saves is slow, so every view shares one list until something stored changes. */
const histories = computed(() => {
  store.version.value;
  const keys = store.keys();
  const listed = { keys: () => keys, get: (key: string) => store.get(key) };
  return new Map(GAMES.map((game) => [game, historyOf(listed, game, language.code)]));
});

/** A game's history in the site's language. A component that reads it is redrawn when anything stored changes. */
export function liveHistory(game: Game): History {
  return histories.value.get(game) as History;
}
