import type { IncomingMessage, ServerResponse } from "node:http";
import type { Writable } from "node:stream";

const FLUSH_MS = 50;
/** When nothing reads the log, lines are dropped rather than kept in memory. */
const MOST_UNREAD_BYTES = 1_000_000;

/** Logs one line a request, with no address. Lines go out in batches, to spare each request a write. */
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
      if (lines.push(`${request.method} ${request.url} ${response.statusCode} ${took}ms`) === 1) {
        setTimeout(flush, FLUSH_MS);
      }
    });
  };
}
