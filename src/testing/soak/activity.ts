/** Each feature tells the soak test what its users do, and what must then be true. */
import type { Random } from "../../core/random.ts";

export interface Activity {
  /** Its users rest while a clock is wrong, since they would rightly be told that their time is up. */
  readonly needsClock?: true;
  /** Takes one user's next step, with each request on any of the servers. It throws if an answer is wrong or stale. */
  act(servers: readonly string[], random: Random): Promise<void>;
  /** With no step under way, checks that all servers agree and that nothing acknowledged is lost. */
  verify(servers: readonly string[]): Promise<void>;
}

/** A request got a 503 or no answer. Only a fault excuses it. */
export class Unavailable extends Error {}

/** While this fault lasts, some answers are thrown away after the server has done the work. */
export const network = { losesAnswer: (): boolean => false };

const PATIENCE_MS = 15_000;

export interface Asking {
  readonly player?: string;
  readonly method?: "POST" | "DELETE";
  /** This status is no fault here, and gives no body. */
  readonly allowing?: number;
}

/** Calls the API. Any other status than a success or a 503 fails the soak, fault or no fault. */
export async function call<Body>(
  server: string,
  path: string,
  body?: unknown,
  asking: Asking = {},
): Promise<Body> {
  const { player, method = body === undefined ? "GET" : "POST", allowing } = asking;
  const [status, text] = await fetch(`${server}api/v1/${path}`, {
    method,
    headers: player ? { Authorization: `Bearer ${player}` } : {},
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    .then(async (response) => [response.status, await response.text()] as const)
    .catch((error: Error) =>
      Promise.reject(new Unavailable(`${path} got no answer: ${error.cause ?? error}`)),
    );
  if (status < 300 && network.losesAnswer()) throw new Unavailable(`the answer to ${path} was lost`);
  if (status === allowing || status === 204) return undefined as Body;
  if (status >= 300) throw new (status === 503 ? Unavailable : Error)(`${path} got ${status}: ${text}`);
  return JSON.parse(text) as Body;
}

export function anyOf<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}
