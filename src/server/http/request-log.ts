import type { Writable } from "node:stream";
import type { MiddlewareHandler } from "hono";
import type { Env } from "./route.ts";

const FLUSH_MS = 50;
/** When nothing reads the log, lines are dropped rather than kept in memory. */
const MOST_UNREAD_BYTES = 1_000_000;

/** Codes and invitations open things, and a careless client may put a player's secret in a path or a query. */
const SECRETS =
  /(?<=\/(?:pairings|invites|rooms)\/)[^/?]+|(?<=[?&]code=)[^&]+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi;

/** Logs one line a request, with no address and no secret. Lines go out in batches, as a write costs as much as an answer. */
export function requestLog(output: Writable): MiddlewareHandler<Env> {
  let lines: string[] = [];
  const flush = (): void => {
    const time = new Date().toISOString();
    if (output.writableLength < MOST_UNREAD_BYTES) output.write(`${time} ${lines.join(`\n${time} `)}\n`);
    lines = [];
  };
  return async (c, next) => {
    const start = performance.now();
    await next();
    const { method, url = "" } = c.env.incoming;
    const took = Math.round(performance.now() - start);
    lines.push(`${method} ${url.replace(SECRETS, "…")} ${c.res.status} ${took}ms`);
    if (lines.length === 1) setTimeout(flush, FLUSH_MS);
  };
}
