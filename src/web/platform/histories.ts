import { computed, type ReadonlySignal } from "@preact/signals";
import { localDay } from "../../core/day.ts";
import type { Game } from "../../play/game.ts";
import type { Histories } from "../../saves/checkpoint.ts";
import type { History } from "../../saves/history.ts";
import { openHistories } from "../session/histories.ts";
import type { SafeStore } from "../session/safe-store.ts";
import type { App } from "./app.ts";

/** The check of a checkpoint waits this long, so that the page is painted first. */
const CHECK_AFTER_MS = 300;

/** Listing years of saves is slow, so all the views of an app share one list until something stored changes. */
const lists = new WeakMap<SafeStore, ReadonlySignal<Histories>>();

/** Gives a game's history in the puzzles' language. A view that calls this is redrawn when anything stored changes. */
export function liveHistory(app: App, game: Game): History {
  const histories = lists.get(app.store) ?? watchHistories(app);
  lists.set(app.store, histories);
  return histories.value[game];
}

function watchHistories({ store, dictionary }: App): ReadonlySignal<Histories> {
  let checking: ReturnType<typeof setTimeout> | undefined;
  return computed(() => {
    store.version.value;
    const opened = openHistories(store, dictionary.language.code, localDay(new Date()));
    clearTimeout(checking);
    checking = setTimeout(opened.check, CHECK_AFTER_MS);
    return opened.histories;
  });
}
