import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { InputError, quote } from "../core/input-error.ts";
import { NOT_FOUND_PAGE, type Site } from "../site/assemble.ts";
import { type ApiParts, type App, apiRoutes } from "./api.ts";
import { payloadCache, respondWith } from "./payloads.ts";
import { Problem } from "./problem.ts";
import { Outage } from "./store/database.ts";

const FILE_CACHE_BYTES = 6_000_000;
/** These have their content's hash in their name. */
const NEVER_CHANGES = /^(assets\/|lexicon-)/;

export function createApp(site: Site, parts: ApiParts, report: (line: string) => void): App {
  const app: App = new Hono();
  const files = payloadCache(FILE_CACHE_BYTES);

  app.route("/api/v1", apiRoutes(parts));
  app.get("/healthz", (context) => context.text("ok\n", 200, { "Cache-Control": "no-store" }));

  // Pages are what is left when no route matches. A second match would take a puzzle off Hono's quick path.
  app.notFound(({ req }) => {
    const path = req.path.slice(1).replace(/(^|\/)$/, "$1index.html");
    const reading = req.method === "GET" || req.method === "HEAD";
    const read = reading ? site.get(path) : undefined;
    if (read) {
      const type = getMimeType(path) ?? "application/octet-stream";
      const cacheControl = NEVER_CHANGES.test(path) ? "public, max-age=31536000, immutable" : "no-cache";
      return respondWith(
        files(path, async () => ({ body: read(), type, cacheControl })),
        req,
      );
    }
    if (reading && site.has(`${path}/index.html`)) {
      return new Response(null, { status: 301, headers: { Location: `${path}/${new URL(req.url).search}` } });
    }
    if (reading && !path.startsWith("api/") && req.header("accept")?.includes("text/html")) {
      const headers = { "Content-Type": "text/html; charset=utf-8" };
      return new Response(site.get(NOT_FOUND_PAGE)?.(), { status: 404, headers });
    }
    return new Problem(404, `there is nothing to ${req.method} at ${quote(req.path)}`).toResponse();
  });

  app.onError((error, { env }) => {
    if (error instanceof Problem) return error.toResponse();
    if (error instanceof InputError) return new Problem(400, error.message).toResponse();
    if (error instanceof Outage) {
      return new Problem(503, "the results database cannot be reached", { "Retry-After": "10" }).toResponse();
    }
    if (env.incoming.errored) return new Problem(400, "the body was cut off").toResponse();
    report(error.stack ?? error.message);
    return new Problem(500, "the server failed").toResponse();
  });
  return app;
}
