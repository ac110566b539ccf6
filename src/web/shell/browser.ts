/** Gives the session this browser's clock, storage and events. */
import { signal } from "@preact/signals";
import { host } from "#host";
import { localDay } from "../../core/day.ts";
import { isRelaxed, type Puzzle } from "../../play/game.ts";
import { isDaily } from "../../play/puzzle.ts";
import { withheld } from "../host/config.ts";
import { shellText } from "../messages/shell.ts";
import type { Clock } from "../session/clock.ts";
import { SoloSession } from "../session/session.ts";
import { type QueueParts, queueResult } from "../session/waiting-results.ts";
import { settings } from "../storage/settings.ts";
import { randomId, store } from "../storage/store.ts";
import { notify } from "./notices.tsx";

const TICK_MS = 200;

export const clock: Clock = {
  now: () => performance.now(),
  time: () => Date.now(),
  today: () => localDay(new Date()),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Rises with each result that this page leaves for the outbox, which loads later. */
export const resultsQueued = signal(0);

export const queueParts: QueueParts = {
  store,
  newId: randomId,
  mayPost: () => Boolean(host.apiRoot) && settings.peek().posting,
};

export function openSession(puzzle: Puzzle, again?: string | null): SoloSession {
  return new SoloSession(puzzle, {
    clock,
    store,
    again,
    withheld,
    newId: randomId,
    onSetAside: (reason) => notify("set-aside", shellText.setAside[reason]),
    onEnd(state) {
      if (!isDaily(puzzle) || isRelaxed(state)) return;
      queueResult(queueParts, puzzle, state.moves);
      resultsQueued.value = resultsQueued.peek() + 1;
    },
  });
}

/** Tells a session of the page's life and of other tabs, until the returned function is called. */
export function attachSession(session: SoloSession): () => void {
  const listening = new AbortController();
  const pause = (): void => session.pause();
  addEventListener("pagehide", pause, listening);
  addEventListener("beforeunload", pause, listening);
  addEventListener("storage", ({ key }) => session.storeChanged(key ?? undefined), listening);
  document.addEventListener("visibilitychange", () => document.hidden && pause(), listening);
  // Put off to a microtask, so that a restore or an erase is seen whole.
  const unsubscribe = store.version.subscribe(() => queueMicrotask(() => session.storeChanged()));
  const ticker = setInterval(() => session.tick(), TICK_MS);
  return () => {
    pause();
    listening.abort();
    unsubscribe();
    clearInterval(ticker);
  };
}
