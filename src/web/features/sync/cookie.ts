/** A cookie that scripts cannot read lets a browser whose storage was emptied find its player again. */
import { v4 as uuid } from "uuid";
import { CookieSchema } from "../../../protocol/sync.ts";
import { KEY_PREFIX } from "../../../saves/save.ts";
import { PLAYER_KEY } from "../../../saves/store.ts";
import type { FullApp } from "../../platform/app.ts";

/** This key holds the day on which the cookie was last seen to be kept, or `STALE`. Without it, the storage may have been emptied. */
const KEY = `${KEY_PREFIX}cookie`;
/** The browser may still hold the cookie of a player whom it has left, which must never bring that player back. */
const STALE = "stale";

export interface Cookie {
  /** Whether this site uses a cookie at all. */
  readonly isPossible: boolean;
  /** A view that calls this is redrawn when the answer changes. */
  isKept(): boolean;
  /** Makes this browser the cookie's player if its storage has been emptied, and tells whether it did. */
  recall(): Promise<boolean>;
  /** Has the server set the cookie, once a day, so that it does not run out. */
  renew(): Promise<void>;
  /** With no network, the cookie is removed by a later page. */
  remove(): Promise<void>;
}

export function createCookie({ site, store, server, today }: FullApp): Cookie {
  // Another origin's server cannot set a cookie that lasts, and nor can a page that is in another site's frame.
  const isPossible = site.apiRoot?.startsWith(`${location.origin}/`) === true;
  const stored = store.watch(KEY);
  const ask = async (path: string, as?: string): Promise<boolean> =>
    (await server.ask("POST", path, { answer: CookieSchema, as })).kept;

  async function remove(): Promise<void> {
    if (!isPossible) return;
    store.set(KEY, STALE);
    await server.ask("DELETE", "me/cookie", { as: uuid() });
    if (stored.peek() === STALE) store.remove(KEY);
  }

  return {
    isPossible,
    isKept: () => stored.value !== undefined && stored.value !== STALE,
    async recall() {
      if (stored.peek() === STALE) await remove();
      if (!isPossible || stored.peek()) return false;
      // A visitor who has played nothing is not given a secret, unless the cookie turns out to be a player's.
      const secret = store.get(PLAYER_KEY) ?? uuid();
      if (!(await ask("me/recall", secret))) return false;
      // A game that ended meanwhile has made a secret of its own, which must be recalled too.
      if (server.player(secret) !== secret) await ask("me/recall");
      return true;
    },
    async renew() {
      if (!isPossible || stored.peek() === today.peek()) return;
      // Only a second request shows whether the browser has kept a new cookie.
      if ((await ask("me/cookie")) || (await ask("me/cookie"))) store.set(KEY, today.peek());
      else store.remove(KEY);
    },
    remove,
  };
}
