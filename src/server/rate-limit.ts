import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { LRUCache } from "lru-cache";
import { plural } from "../core/plural.ts";
import { Problem } from "./problem.ts";

const MINUTE_MS = 60_000;
const MOST_ADDRESSES = 20_000;

/** Counts posts by address, in memory and for one minute. Addresses are kept nowhere else. */
export function rateLimit(
  postsAMinute: number,
  trustProxy: boolean,
): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const posts = new LRUCache<string, number>({
    max: MOST_ADDRESSES,
    ttl: MINUTE_MS,
    noUpdateTTL: true,
    ttlAutopurge: true,
  });
  return async (context, next) => {
    if (postsAMinute === 0) return next();
    const address = addressOf(context.env.incoming, trustProxy);
    const count = (posts.get(address) ?? 0) + 1;
    posts.set(address, count);
    if (count <= postsAMinute) return next();
    throw new Problem(429, `this address has posted over ${plural(postsAMinute, "result")} in a minute`, {
      "Retry-After": String(Math.max(1, Math.ceil(posts.getRemainingTTL(address) / 1000))),
    });
  };
}

function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  // The proxy adds the last entry. The client could have written the others.
  const forwarded = trustProxy
    ? String(headers["x-forwarded-for"] ?? "")
        .split(",")
        .at(-1)
        ?.trim()
    : undefined;
  return forwarded || socket.remoteAddress || "";
}
