import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { Problem } from "./problem.ts";

/** Counts posts by address, in memory and for one minute. Addresses are kept nowhere else. */
export function rateLimit(
  postsAMinute: number,
  trustProxy: boolean,
): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const limiter = new RateLimiterMemory({ points: postsAMinute, duration: 60 });
  return async (context, next) => {
    if (postsAMinute === 0) return next();
    const { consumedPoints, msBeforeNext } = await limiter.penalty(
      addressOf(context.env.incoming, trustProxy),
    );
    if (consumedPoints <= postsAMinute) return next();
    throw new Problem(429, `this address has posted over ${postsAMinute} results in a minute`, {
      "Retry-After": String(Math.max(1, Math.ceil(msBeforeNext / 1000))),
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
