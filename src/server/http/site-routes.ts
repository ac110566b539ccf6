/** Serves the site's pages and other files, which are made in memory. */
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { NOT_FOUND_PAGE, type Site } from "../../site/assemble.ts";
import { notModified, payloadCache, respondWith } from "./payloads.ts";
import type { Env, Routes } from "./route.ts";

/** The cache has room for the pages and for four languages' words, which are slow to compress again. */
const CACHE_BYTES = 14_000_000;
/** These files have their content's hash in their name. */
const NEVER_CHANGES = /^(assets\/|languages\/|lexicon-)/;

export function siteRoutes(site: Site): Routes {
  const cache = payloadCache(CACHE_BYTES);
  return new Hono<Env>().get("*", notModified, async (c) => {
    const { req } = c;
    const path = req.path.slice(1).replace(/(^|\/)$/, "$1index.html");
    const read = site.get(path);
    if (read) {
      const type = getMimeType(path) ?? "application/octet-stream";
      const cacheControl = NEVER_CHANGES.test(path) ? "public, max-age=31536000, immutable" : "no-cache";
      return respondWith(await cache(path, async () => ({ body: await read(), type, cacheControl })), req);
    }
    if (site.has(`${path}/index.html`)) return c.redirect(`${path}/${new URL(req.url).search}`, 301);
    if (path.startsWith("api/") || !req.header("accept")?.includes("text/html")) return c.notFound();
    return c.html(`${await site.get(NOT_FOUND_PAGE)?.()}`, 404);
  });
}
