/** The page asks the server things as this browser's player, who is known by a secret in the store. */
import { v4 as uuid } from "uuid";
import * as v from "valibot";
import { API_PATH } from "../../protocol/site.ts";
import { HoldingsSchema, SHUT_OUT } from "../../protocol/sync.ts";
import { KEY_PREFIX } from "../../saves/save.ts";
import { type KeyValueStore, OUTBOX, PLAYER_KEY, playerIn } from "../../saves/store.ts";
import type { Site } from "./site.ts";

/** A new secret is stored here before the server is asked to take it, in case the answer is lost. */
export const NEXT_PLAYER_KEY = `${KEY_PREFIX}next-player`;
export const PATIENCE_MS = 15_000;
/** A page tries again within this time, whatever wait the server names, since a host may lift a limit meanwhile. */
export const LONGEST_WAIT_MS = 15 * 60_000;
const NamesRefusal = v.object({ refusal: v.string() });

type Method = "GET" | "POST" | "DELETE";

export interface Answer {
  readonly status: number;
  /** The server asked for a wait of this many seconds, or for none if it is 0. */
  readonly retryAfter: number;
  readonly body: unknown;
}

interface Call<Body> {
  readonly body?: object;
  readonly answer?: v.GenericSchema<unknown, Body>;
  /** The call is made with this secret, and not with the browser's own. */
  readonly as?: string;
  readonly patienceMs?: number | undefined;
}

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

export interface Server {
  /** Gives this browser's secret. If it has none yet, it takes `fresh`, or else a random one. */
  player(fresh?: string): string;
  /** Takes another secret. Results that are waiting go under it too. */
  become(player: string): void;
  /** Gives the answer whatever its status, and rejects only if there is none. */
  send(method: Method, path: string, body?: string): Promise<Answer>;
  /** Gives the answer's body, or throws `Refused`. */
  ask<Body = unknown>(method: Method, path: string, call?: Call<Body>): Promise<Body>;
  askForFile(path: string): Promise<Blob>;
  /** Any UUID is a player, so only the server can tell whether a secret is in use. */
  isKnown(secret: string): Promise<boolean>;
}

/** `onShutOut` is told when another device has changed the secret that this one shared. */
export function createServer(site: Site, store: KeyValueStore, onShutOut: () => void): Server {
  const player = (fresh?: string): string => store.get(PLAYER_KEY) ?? playerIn(store, () => fresh ?? uuid());
  const lost = (): Promise<never> => Promise.reject(new Refused(0));

  function become(secret: string): void {
    store.set(PLAYER_KEY, secret);
    store.remove(NEXT_PLAYER_KEY);
    for (const key of store.keys().filter((each) => each.startsWith(OUTBOX)))
      store.set(key, (store.get(key) ?? "").replace(/"player":"[^"]*"/, `"player":"${secret}"`));
  }

  function fetchAs(
    secret: string,
    method: Method,
    path: string,
    body?: string,
    patienceMs?: number,
  ): Promise<Response> {
    return fetch(site.apiRoot + API_PATH + path, {
      method,
      body,
      headers: { Authorization: `Bearer ${secret}`, ...(body && { "Content-Type": "application/json" }) },
      // The last moves must still go when the page is closed.
      keepalive: document.hidden,
      signal: AbortSignal.timeout(patienceMs ?? PATIENCE_MS),
    });
  }

  async function send(
    method: Method,
    path: string,
    body?: string,
    call: Call<unknown> = {},
  ): Promise<Answer> {
    const secret = call.as ?? player();
    const response = await fetchAs(secret, method, path, body, call.patienceMs);
    const { status, headers } = response;
    const answer: unknown = await response.json().catch(() => undefined);
    if (status === 401 && new Refused(status, answer).refusal === SHUT_OUT && !call.as) {
      // This browser may have changed the secret itself, and the answer to that be lost or on its way.
      const next = store.get(NEXT_PLAYER_KEY);
      const changedHere = next && (await isKnown(next));
      if (secret === store.get(PLAYER_KEY)) {
        if (changedHere) {
          become(next);
          return send(method, path, body);
        }
        onShutOut();
      }
    }
    return { status, retryAfter: Number(headers.get("Retry-After")) || 0, body: answer };
  }

  async function ask<Body>(method: Method, path: string, call: Call<Body> = {}): Promise<Body> {
    const { status, body } = await send(method, path, call.body && JSON.stringify(call.body), call).catch(
      lost,
    );
    if (status >= 300) throw new Refused(status, body);
    // A hotel's sign-in page answers 200 to anything.
    if (call.answer ? !v.is(call.answer, body) : status !== 204 && body === undefined) throw new Refused(0);
    return body as Body;
  }

  async function askForFile(path: string): Promise<Blob> {
    const response = await fetchAs(player(), "GET", path).catch(lost);
    if (!response.ok) throw new Refused(response.status);
    return response.blob().catch(lost);
  }

  async function isKnown(secret: string): Promise<boolean> {
    return (await ask("GET", "me", { answer: HoldingsSchema, as: secret })).known === true;
  }

  return { player, become, send, ask, askForFile, isKnown };
}
