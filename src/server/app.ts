/** Puts the middleware, the features' routes and the site's files in order, and turns errors into answers. */
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getPath } from "hono/utils/url";
import { InputError, quote } from "../core/input-error.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import { GAMES } from "../play/game.ts";
import { API_PATH } from "../protocol/site.ts";
import type { Site } from "../site/assemble.ts";
import { allowOrigins, noticeProxy, securityHeaders } from "./http/headers.ts";
import { Problem } from "./http/problem.ts";
import { requestLog } from "./http/request-log.ts";
import { type Env, LARGEST_BODY_KB, operation, type Routes } from "./http/route.ts";
import { siteRoutes } from "./http/site-routes.ts";
import { openApiDocument } from "./openapi.ts";
import { Outage } from "./store/database.ts";

export interface AppOptions {
  readonly origins: readonly string[];
  readonly embedOrigins: readonly string[];
  readonly log: boolean;
  readonly trustProxy?: boolean | undefined;
}

/** The default language has no code in its paths, but a program that puts every language's code there should work. */
const DEFAULT_BY_CODE = new RegExp(
  `^(/${API_PATH})${DEFAULT_LANGUAGE}/(?=(?:standings|${GAMES.join("|")})/)`,
);

const LARGEST_BODY = LARGEST_BODY_KB * 1024;
const limitBody = bodyLimit({
  maxSize: LARGEST_BODY,
  onError: () => new Problem(413, `the body is over ${LARGEST_BODY_KB} KB`).toResponse(),
});

export function createApp(
  site: Site,
  features: readonly Routes[],
  { origins, embedOrigins, log, trustProxy }: AppOptions,
  report: (line: string) => void,
): Routes {
  const app = new Hono<Env>({ getPath: (request) => getPath(request).replace(DEFAULT_BY_CODE, "$1") });
  if (log) app.use(requestLog(process.stderr));
  if (!trustProxy) app.use(noticeProxy(report));
  app.use(securityHeaders(embedOrigins));
  app.use("/api/*", allowOrigins(origins, report));
  // Hono's check wraps the body in a web stream, which is slow. Node already holds a body to its stated length.
  app.on(["POST", "DELETE"], "/api/*", (c, next) =>
    Number(c.req.header("content-length")) <= LARGEST_BODY ? next() : limitBody(c, next),
  );

  for (const routes of features) app.route(`/${API_PATH}`, routes);
  let document: Promise<object> | undefined;
  app.get(`/${API_PATH}openapi.json`, operation("getOpenApi", { 200: "This document" }), async (c) => {
    document ??= openApiDocument(app);
    return c.json(await document);
  });
  app.get("/healthz", operation("getHealth", { 200: "The server is serving" }), (c) =>
    c.text("ok\n", 200, { "Cache-Control": "no-store" }),
  );
  app.route("/", siteRoutes(site));

  app.notFound(({ req }) =>
    new Problem(404, `there is nothing to ${req.method} at ${quote(req.path)}`).toResponse(),
  );
  app.onError((error, { env }) => {
    if (error instanceof Problem) return error.toResponse();
    if (error instanceof InputError) return new Problem(400, error.message).toResponse();
    if (error instanceof Outage) {
      const wait = { "Retry-After": "10" };
      return new Problem(503, "the results database cannot be used just now", wait).toResponse();
    }
    if (env.incoming.errored) return new Problem(400, "the body was cut off").toResponse();
    report(error.stack ?? error.message);
    return new Problem(500, "the server failed").toResponse();
  });
  return app;
}
