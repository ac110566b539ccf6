import type { IncomingMessage, ServerResponse } from "node:http";
import type { Writable } from "node:stream";

const FLUSH_MS = 50;
/** When nothing reads the log, lines are dropped rather than kept in memory. */
const MOST_UNREAD_BYTES = 1_000_000;

/** Codes and invitations open things, and a careless client may put a player's secret in a path or a query. */
const SECRETS =
  /(?<=\/(?:pairings|invites|rooms)\/)[^/?]+|(?<=[?&]code=)[^&]+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi;

/** Logs one line a request, with no address and no secret. Lines go out in batches, to spare each request a write. */
export function requestLog(output: Writable): (request: IncomingMessage, response: ServerResponse) => void {
  let lines: string[] = [];
  const flush = (): void => {
    const time = new Date().toISOString();
    if (output.writableLength < MOST_UNREAD_BYTES) output.write(`${time} ${lines.join(`\n${time} `)}\n`);
    lines = [];
  };
  return (request, response) => {
    const start = performance.now();
    response.on("finish", () => {
      const took = Math.round(performance.now() - start);
      const path = request.url?.replace(SECRETS, "…");
      if (lines.push(`${request.method} ${path} ${response.statusCode} ${took}ms`) === 1) {
        setTimeout(flush, FLUSH_MS);
      }
    });
  };
}
