/** The headers of every answer. They are set on Node's own response: as Hono middleware they would slow every puzzle. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { contentPolicy } from "../site/head.ts";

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

/** Lets the given origins call the API. True if the request was a preflight, which is then answered. */
export function handleCors(
  request: IncomingMessage,
  response: ServerResponse,
  origins: readonly string[],
): boolean {
  if (origins.length === 0 || !request.url?.startsWith("/api/")) return false;
  response.setHeader("Vary", "Origin");
  const { origin = "" } = request.headers;
  if (!origins.includes(origin)) return false;
  response.setHeader("Access-Control-Allow-Origin", origin);
  response.setHeader("Access-Control-Expose-Headers", "Retry-After");
  if (request.method !== "OPTIONS") return false;
  response.writeHead(204, {
    "Access-Control-Allow-Methods": "GET, POST, DELETE",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Max-Age": "86400",
  });
  response.end();
  return true;
}
