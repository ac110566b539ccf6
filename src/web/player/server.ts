/** Asks the server things as this browser's player. */
import { batch } from "@preact/signals";
import * as v from "valibot";
import { host } from "#host";
import { API_PATH } from "../../protocol/site.ts";
import { HoldingsSchema, SHUT_OUT } from "../../protocol/sync.ts";
import { OUTBOX, PLAYER_KEY, POSTED_KEY } from "../../saves/store.ts";
import { syncText as text } from "../messages/sync.ts";
import type { Answer } from "../session/outbox.ts";
import { Syncer } from "../session/syncer.ts";
import { clock } from "../shell/browser.ts";
import { notify } from "../shell/notices.tsx";
import { GROUPS_KEY } from "../storage/keys.ts";
import { randomId, store } from "../storage/store.ts";
import { becomePlayer, currentPlayer, NEXT_PLAYER_KEY } from "./identity.ts";

const PATIENCE_MS = 15_000;
const NamesRefusal = v.object({ refusal: v.string() });

type Method = "GET" | "POST" | "DELETE";

/** The server said no. With status 0, it said nothing that could be used. */
export class Refused extends Error {
  readonly status: number;
  readonly refusal: string | undefined;

  constructor(status: number, body?: unknown) {
    super(`the server answered ${status}`);
    this.status = status;
    this.refusal = v.is(NamesRefusal, body) ? body.refusal : undefined;
  }
}

function fetchAs(
  player: string,
  method: Method,
  path: string,
  body?: string,
  patienceMs: number = PATIENCE_MS,
): Promise<Response> {
  return fetch(host.apiRoot + API_PATH + path, {
    method,
    body,
    headers: { Authorization: `Bearer ${player}`, ...(body && { "Content-Type": "application/json" }) },
    // So that the last moves still go when the page is closed.
    keepalive: document.hidden,
    signal: AbortSignal.timeout(patienceMs),
  });
}

async function send(
  method: Method,
  path: string,
  body?: string,
  { as, patienceMs }: Call<unknown> = {},
): Promise<Answer> {
  const player = as ?? currentPlayer();
  const response = await fetchAs(player, method, path, body, patienceMs);
  const { status, headers } = response;
  const answer: unknown = await response.json().catch(() => undefined);
  const shutOut = status === 401 && new Refused(status, answer).refusal === SHUT_OUT;
  if (shutOut && !as) {
    const next = await changedHere();
    if (player === store.get(PLAYER_KEY)) {
      if (next) {
        becomePlayer(next);
        return send(method, path, body);
      }
      startAlone();
      notify("shut-out", text.shutOut);
    }
  }
  return { status, retryAfter: Number(headers.get("Retry-After")) || 0, body: answer };
}

/** The new secret, if it was this browser that changed it, and the answer to that is lost or on its way. */
async function changedHere(): Promise<string | undefined> {
  const next = store.get(NEXT_PLAYER_KEY);
  return next && (await holdsAnything(next)) ? next : undefined;
}

/** Any UUID is a player, so this is the only way to tell that a secret is in use. */
export async function holdsAnything(secret: string): Promise<boolean> {
  const { saves, groups } = await ask("GET", "me", { answer: HoldingsSchema, as: secret });
  return saves + groups > 0;
}

interface Call<Body> {
  readonly body?: object;
  readonly answer?: v.GenericSchema<unknown, Body>;
  /** Another secret than this browser's. */
  readonly as?: string;
  readonly patienceMs?: number | undefined;
}

/** Gives the answer's body, or throws `Refused`. */
export async function ask<Body = unknown>(
  method: Method,
  path: string,
  call: Call<Body> = {},
): Promise<Body> {
  const { status, body } = await send(method, path, call.body && JSON.stringify(call.body), call).catch(() =>
    Promise.reject(new Refused(0)),
  );
  if (status >= 300) throw new Refused(status, body);
  // A hotel's sign-in page answers 200 to anything.
  if (call.answer ? !v.is(call.answer, body) : status !== 204 && body === undefined) throw new Refused(0);
  return body as Body;
}

/** The same for an answer that is not JSON. */
export async function askForFile(path: string): Promise<Blob> {
  const lost = (): Promise<never> => Promise.reject(new Refused(0));
  const response = await fetchAs(currentPlayer(), "GET", path).catch(lost);
  if (!response.ok) throw new Refused(response.status);
  return response.blob().catch(lost);
}

export const syncer: Syncer = new Syncer({
  clock,
  store,
  newId: randomId,
  batch,
  post: (body) => send("POST", "sync", body),
});

/** Goes on as a new player, with the games that are here and nothing on the server. */
export function startAlone(): void {
  batch(() => {
    syncer.turnOff();
    // These were only being sent again to learn their places. Under a new id they would count twice.
    for (const name of store.get(POSTED_KEY)?.split(" ") ?? []) store.remove(OUTBOX + name);
    for (const key of [POSTED_KEY, GROUPS_KEY]) store.remove(key);
    becomePlayer(randomId());
  });
}
