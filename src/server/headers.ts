/** The headers of every answer. They are set on Node's own response: as Hono middleware they would slow every puzzle. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { quote } from "../core/input-error.ts";
import { contentPolicy } from "../site/head.ts";

const ORIGINS_REPORTED = 10;

/** Only pages at `embedOrigins` may show the site in a frame. */
export function securityHeaders(embedOrigins: readonly string[]): Map<string, string> {
  const headers = new Map([
    ["Content-Security-Policy", `${contentPolicy()}; frame-ancestors ${embedOrigins.join(" ") || "'none'"}`],
    ["X-Content-Type-Options", "nosniff"],
    ["Referrer-Policy", "no-referrer"],
  ]);
  // This older header cannot name an origin.
  return embedOrigins.length > 0 ? headers : headers.set("X-Frame-Options", "DENY");
}

/** Lets the given origins call the API. The handler gives true if the request was a preflight, which it has then answered. */
export function corsHandler(
  origins: readonly string[],
  report: (line: string) => void,
): (request: IncomingMessage, response: ServerResponse) => boolean {
  const refused = new Set<string>();
  return (request, response) => {
    const { url, method } = request;
    if (!url?.startsWith("/api/") || (origins.length === 0 && method !== "OPTIONS")) return false;
    // Node makes `headers` when it is first read, which a puzzle on a site with no other origin is spared.
    const { origin = "" } = request.headers;
    if (origins.length > 0) response.setHeader("Vary", "Origin");
    if (!origins.includes(origin)) {
      // A browser tells only its console, so a host who forgot the flag would see no cause.
      if (method === "OPTIONS" && origin && refused.size < ORIGINS_REPORTED && !refused.has(origin)) {
        refused.add(origin);
        report(`refused pages at ${quote(origin)}: if they are yours, name them with --origin`);
      }
      return false;
    }
    response.setHeader("Access-Control-Allow-Origin", origin);
    response.setHeader("Access-Control-Expose-Headers", "Retry-After");
    if (method !== "OPTIONS") return false;
    response.writeHead(204, {
      "Access-Control-Allow-Methods": "GET, POST, DELETE",
      "Access-Control-Allow-Headers": "Authorization, Content-Type",
      "Access-Control-Max-Age": "86400",
    });
    response.end();
    return true;
  };
}
