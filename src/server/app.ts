/** Serves the routes and the site's files, and turns errors into answers. */
import type { HttpBindings } from "@hono/node-server";
import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getMimeType } from "hono/utils/mime";
import { InputError, quote } from "../core/input-error.ts";
import { API_PATH } from "../protocol/site.ts";
import { NOT_FOUND_PAGE, type Site } from "../site/assemble.ts";
import { payloadCache, respondWith } from "./payloads.ts";
import type { PostLimits } from "./post-limits.ts";
import { Problem } from "./problem.ts";
import { LARGEST_BODY_KB, type Route } from "./route.ts";
import { Outage } from "./store/database.ts";

type Env = { Bindings: HttpBindings };

/** Room for the pages and for four languages' words, which are slow to compress again. */
const FILE_CACHE_BYTES = 14_000_000;
/** These have their content's hash in their name. */
const NEVER_CHANGES = /^(assets\/|languages\/|lexicon-)/;
const LARGEST_BODY = LARGEST_BODY_KB * 1024;

const countBody = bodyLimit({
  maxSize: LARGEST_BODY,
  onError: () => new Problem(413, `the body is over ${LARGEST_BODY_KB} KB`).toResponse(),
});

export function createApp(
  site: Site,
  featureRoutes: readonly Route[],
  limits: PostLimits,
  report: (line: string) => void,
): Hono<Env> {
  const app = new Hono<Env>();
  const files = payloadCache(FILE_CACHE_BYTES);

  const routes: readonly Route[] = [
    ...featureRoutes,
    {
      method: "get",
      path: `/${API_PATH}openapi.json`,
      operationId: "getOpenApi",
      answer: { description: "This document" },
      handle: async (context) => context.json((await import("./openapi.ts")).openApiDocument(routes)),
    },
    {
      method: "get",
      path: "/healthz",
      operationId: "getHealth",
      answer: { description: "The server is serving" },
      handle: (context) => context.text("ok\n", 200, { "Cache-Control": "no-store" }),
    },
  ];

  const limitPost =
    (forPlayer: boolean, hasOwnLimits: boolean): MiddlewareHandler<Env> =>
    (context, next) => {
      if (!hasOwnLimits) limits.countPost(context.env.incoming, forPlayer ? "changes" : "results");
      // Hono's check wraps the body in a web stream, which is slow. Node already holds a body to its stated length.
      return Number(context.req.header("content-length")) <= LARGEST_BODY ? next() : countBody(context, next);
    };
  for (const { method, path, handle, forPlayer = false, hasOwnLimits = false } of routes) {
    // Hono's parameters are whole segments, so `{day}.json` becomes a parameter that includes its `.json`.
    const pattern = path.replace(
      /\{(\w+)\}(\.\w+)?/g,
      (_, name, suffix) => `:${name}${suffix ? `{[^/]+\\${suffix}}` : ""}`,
    );
    if (method === "get") app.get(pattern, handle);
    else app.on(method, pattern, limitPost(forPlayer, hasOwnLimits), handle);
  }

  // Pages are what is left when no route matches. A second match would take a puzzle off Hono's quick path.
  app.notFound(({ req }) => {
    const path = req.path.slice(1).replace(/(^|\/)$/, "$1index.html");
    const reading = req.method === "GET" || req.method === "HEAD";
    const read = reading ? site.get(path) : undefined;
    if (read) {
      const type = getMimeType(path) ?? "application/octet-stream";
      const cacheControl = NEVER_CHANGES.test(path) ? "public, max-age=31536000, immutable" : "no-cache";
      return respondWith(
        files(path, async () => ({ body: await read(), type, cacheControl })),
        req,
      );
    }
    if (reading && site.has(`${path}/index.html`)) {
      return new Response(null, { status: 301, headers: { Location: `${path}/${new URL(req.url).search}` } });
    }
    if (reading && !path.startsWith("api/") && req.header("accept")?.includes("text/html")) {
      const headers = { "Content-Type": "text/html; charset=utf-8" };
      return Promise.resolve(site.get(NOT_FOUND_PAGE)?.()).then(
        (page) => new Response(page, { status: 404, headers }),
      );
    }
    return new Problem(404, `there is nothing to ${req.method} at ${quote(req.path)}`).toResponse();
  });

  app.onError((error, { env }) => {
    if (error instanceof Problem) return error.toResponse();
    if (error instanceof InputError) return new Problem(400, error.message).toResponse();
    if (error instanceof Outage) {
      return new Problem(503, "the results database cannot be used just now", {
        "Retry-After": "10",
      }).toResponse();
    }
    if (env.incoming.errored) return new Problem(400, "the body was cut off").toResponse();
    report(error.stack ?? error.message);
    return new Problem(500, "the server failed").toResponse();
  });
  return app;
}
