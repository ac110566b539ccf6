/** The games' history in this browser. */
import { computed } from "@preact/signals";
import { localDay } from "../../core/day.ts";
import type { Game } from "../../play/game.ts";
import type { History } from "../../saves/history.ts";
import { language } from "../host/config.ts";
import { openHistories } from "../session/histories.ts";
import { store } from "./store.ts";

/** Long enough for the page to be painted first. */
const CHECK_AFTER_MS = 300;

let checking: ReturnType<typeof setTimeout> | undefined;

/** Listing years of saves is slow, so every view shares one list until something stored changes. */
const histories = computed(() => {
  store.version.value;
  const opened = openHistories(store, language.code, localDay(new Date()));
  clearTimeout(checking);
  checking = setTimeout(opened.check, CHECK_AFTER_MS);
  return opened.histories;
});

/** A game's history in the site's language. A component that reads it is redrawn when anything stored changes. */
export function liveHistory(game: Game): History {
  return histories.value[game];
}
