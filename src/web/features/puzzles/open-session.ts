/** A session is given this browser's clock, storage and events here. */
import { v4 as uuid } from "uuid";
import { isRelaxed, type Puzzle } from "../../../play/game.ts";
import { isDaily } from "../../../play/puzzle.ts";
import { memoryStore } from "../../../saves/store.ts";
import type { App } from "../../platform/app.ts";
import { clock } from "../../platform/time.ts";
import { type QueueParts, queueResult } from "../../session/result-queue.ts";
import { SoloSession } from "../../session/session.ts";

const TICK_MS = 200;

export function queuePartsOf({ site, store, settings }: App): QueueParts {
  return { store, newId: uuid, mayPost: () => Boolean(site.apiRoot) && settings.peek().posting };
}

export function openSession(
  app: App,
  puzzle: Puzzle,
  again?: string | null,
  withheld: ReadonlySet<string> = app.dictionary.withheld,
): SoloSession {
  const { text, store, notices, activity } = app;
  return new SoloSession(puzzle, {
    clock,
    store,
    again,
    withheld,
    withdrawn: app.dictionary.withdrawn,
    newId: uuid,
    onSetAside: (reason) => notices.show("set-aside", text.shell.setAside[reason]),
    onEnd(state) {
      if (!isDaily(puzzle) || isRelaxed(state)) return;
      queueResult(queuePartsOf(app), puzzle, state.moves);
      activity.resultsQueued.value = activity.resultsQueued.peek() + 1;
    },
  });
}

/** A lesson is a real game on a small board, which has no clock and is never saved. */
export function openLesson<Of extends Puzzle>(puzzle: Of): SoloSession<Of> {
  const nothing = (): void => {};
  const session = new SoloSession(puzzle, {
    clock: { ...clock, now: () => 0, time: () => 0, after: () => nothing },
    store: memoryStore(),
    withheld: new Set(),
    newId: uuid,
    onSetAside: nothing,
    onEnd: nothing,
  });
  session.resume();
  return session;
}

/** Tells a session of the page's life and of other tabs, until the returned function is called. */
export function attachSession({ store }: App, session: SoloSession): () => void {
  const listening = new AbortController();
  const pause = (): void => session.pause();
  addEventListener("pagehide", pause, listening);
  addEventListener("beforeunload", pause, listening);
  addEventListener("storage", ({ key }) => session.storeChanged(key ?? undefined), listening);
  document.addEventListener("visibilitychange", () => document.hidden && pause(), listening);
  // The session is told in a microtask, so that a restore or an erase is seen whole.
  const unsubscribe = store.version.subscribe(() => queueMicrotask(() => session.storeChanged()));
  const ticker = setInterval(() => session.tick(), TICK_MS);
  return () => {
    pause();
    listening.abort();
    unsubscribe();
    clearInterval(ticker);
  };
}
