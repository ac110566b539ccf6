/** Gives the session and the outbox this browser's clock, storage, network and events. */
import { host } from "#host";
import { localDay } from "../../core/day.ts";
import { isRelaxed, type Puzzle } from "../../play/game.ts";
import { isDaily } from "../../play/puzzle.ts";
import { RESULTS_PATH } from "../../protocol/site.ts";
import { withheld } from "../host/config.ts";
import { shellText } from "../messages/shell.ts";
import type { Clock } from "../session/clock.ts";
import { Outbox } from "../session/outbox.ts";
import { SoloSession } from "../session/session.ts";
import { settings } from "../storage/settings.ts";
import { randomId, store } from "../storage/store.ts";
import { notify } from "./notices.tsx";

const TICK_MS = 200;
const POST_PATIENCE_MS = 15_000;

export const clock: Clock = {
  now: () => performance.now(),
  time: () => Date.now(),
  today: () => localDay(new Date()),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};

export const outbox: Outbox = new Outbox({
  clock,
  store,
  newId: randomId,
  mayPost: () => Boolean(host.apiRoot) && settings.peek().posting,
  async post(body) {
    const response = await fetch(host.apiRoot + RESULTS_PATH, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      signal: AbortSignal.timeout(POST_PATIENCE_MS),
    });
    const retryAfter = Number(response.headers.get("Retry-After")) || 0;
    return { status: response.status, retryAfter, body: response.ok && (await response.json()) };
  },
});

export function openSession(puzzle: Puzzle, again?: string | null): SoloSession {
  return new SoloSession(puzzle, {
    clock,
    store,
    again,
    withheld,
    newId: randomId,
    onSetAside: (reason) => notify("set-aside", shellText.setAside[reason]),
    onEnd(state) {
      if (isDaily(puzzle) && !isRelaxed(state)) void outbox.add(puzzle, state.moves);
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
