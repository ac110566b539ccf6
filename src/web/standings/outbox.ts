/** Finished dailies wait here, in storage, until the server has taken them. */
import { signal } from "@preact/signals";
import { host } from "#host";
import type { Move } from "../../core/moves.ts";
import { type Daily, idOf, resultsName } from "../../play/puzzle.ts";
import { KEY_PREFIX } from "../../play/save.ts";
import { randomId } from "../storage/random-id.ts";
import { settings } from "../storage/settings.ts";
import { shelf } from "../storage/shelf.ts";

const OUTBOX = `${KEY_PREFIX}outbox:`;
const PLAYER_KEY = `${KEY_PREFIX}player`;
const POSTED_KEY = `${KEY_PREFIX}posted`;
const POSTS_REMEMBERED = 60;
const RETRY_SECONDS = 30;
const PATIENCE_MS = 15_000;
/** Statuses that say the result itself is at fault, so that sending it again cannot help. */
const REFUSED_FOR_GOOD = [400, 409, 413, 422];

/** The server's answers to this page's posts, by `resultsName`. */
export const answers = signal<Readonly<Record<string, unknown>>>({});
/** Whether the last attempt left results waiting. */
export const heldUp = signal(false);

export function isWaiting(daily: Daily): boolean {
  return settings.value.posting && shelf.get(OUTBOX + resultsName(daily)) !== undefined;
}

/** Whether this browser's player posted it lately. A game from a backup may have been another player's. */
export function wasPosted(daily: Daily): boolean {
  return postedNames().includes(resultsName(daily));
}

function postedNames(): string[] {
  return shelf.get(POSTED_KEY)?.split(" ") ?? [];
}

export function postResult(daily: Daily, moves: readonly Move[]): void {
  if (!host.apiRoot || !settings.peek().posting) return;
  const player = shelf.get(PLAYER_KEY) ?? randomId();
  shelf.set(PLAYER_KEY, player);
  const { edition, lexicon } = daily;
  shelf.set(OUTBOX + resultsName(daily), JSON.stringify({ player, ...idOf(daily), edition, lexicon, moves }));
  void sendOutbox();
}

let sending = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

export function sendOutbox(): Promise<void> {
  sending = sending.then(async () => {
    if (!host.apiRoot || !settings.peek().posting) return;
    clearTimeout(retry);
    let wait = 0;
    for (const key of shelf.keys().filter((name) => name.startsWith(OUTBOX))) {
      wait = Math.max(wait, await send(key).catch(() => RETRY_SECONDS));
    }
    heldUp.value = wait > 0;
    if (wait > 0) retry = setTimeout(sendOutbox, wait * 1000);
  });
  return sending;
}

addEventListener("online", sendOutbox);

/** Gives the seconds to wait before trying again, or 0 if this result is done with. */
async function send(key: string): Promise<number> {
  const response = await fetch(`${host.apiRoot}api/v1/results`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: shelf.get(key),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) {
    const name = key.slice(OUTBOX.length);
    answers.value = { ...answers.value, [name]: await response.json() };
    shelf.set(POSTED_KEY, [...new Set([name, ...postedNames()])].slice(0, POSTS_REMEMBERED).join(" "));
  } else if (!REFUSED_FOR_GOOD.includes(response.status)) {
    return Number(response.headers.get("Retry-After")) || RETRY_SECONDS;
  }
  shelf.remove(key);
  return 0;
}
