/**
 * A cookie lets a browser whose storage was emptied find its player again. No other route reads it, it is no bearer,
 * and scripts never learn it.
 */
import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { CookieSchema } from "../../protocol/sync.ts";
import type { Services } from "../feature.ts";
import { Problem } from "../http/problem.ts";
import { type Env, json, operation, type Routes } from "../http/route.ts";
import type { Reader } from "../store/store.ts";
import { bearerOf, playerGuard } from "./asker.ts";
import { addCredential, findCredential, hashSecret } from "./credentials.ts";
import { ROW_BYTES } from "./tables.ts";
import { joinPlayer } from "./whole-player.ts";

const NAME = "wordgrid";
/** Browsers keep no cookie for longer than 400 days. */
const LIFE_SECONDS = 400 * 86_400;
const OTHER_ORIGIN = { 403: "The request came from another origin's page" };

/** Gives the cookie that a request came with, and how to set one. It refuses a request from another origin's page. */
function cookieOf(c: Context) {
  const { origin, host, "sec-fetch-site": site, "x-forwarded-proto": scheme } = c.req.header();
  // Over plain HTTP a browser does not say which site is asking.
  const isOwn = site ? site === "same-origin" : !origin || origin.split("://")[1] === host;
  if (!isOwn) throw new Problem(403, "only the site's own pages may use its cookie");
  // The prefix needs HTTPS, and keeps a sibling domain from planting a cookie.
  const prefix = origin?.startsWith("https:") || scheme === "https" ? "host" : undefined;
  const options = { prefix, httpOnly: true, sameSite: "Strict" } as const;
  return { sent: getCookie(c, NAME, prefix), options };
}

async function ownerOf(db: Reader, cookie: string | undefined): Promise<string | undefined> {
  const row = cookie ? await findCredential(db, hashSecret(cookie)) : undefined;
  return (row?.kind === "cookie" && row.player) || undefined;
}

export function cookieRoutes(services: Services): Routes {
  const { store, limits } = services;
  const asPlayer = playerGuard(services, limits.deviceChanges);
  const answers = { 200: json("Cookie", CookieSchema, "Whether the cookie came"), ...OTHER_ORIGIN };
  const routes = new Hono<Env>();

  routes.post(
    "/me/cookie",
    operation("setCookie", answers, { description: "Sets the cookie that recalls the asker, or renews it." }),
    asPlayer,
    async (c) => {
      const [{ asker }, { sent, options }] = [c.var, cookieOf(c)];
      const kept = await asker.read(async (db, player) => (await ownerOf(db, sent)) === player);
      // A new cookie follows from the secret, so asking again stores nothing more.
      const cookie = (kept && sent) || hashSecret(`cookie of ${bearerOf(c.req)}`);
      if (!kept) {
        await limits.deviceBytes.spendOn(asker, ROW_BYTES, () =>
          asker.write((db, player) =>
            addCredential(db, { hash: hashSecret(cookie), player, kind: "cookie" }),
          ),
        );
      }
      setCookie(c, NAME, cookie, { ...options, maxAge: LIFE_SECONDS });
      return c.json({ kept });
    },
  );

  routes.post(
    "/me/recall",
    operation(
      "recallPlayer",
      { ...answers, 409: "The two players hold too much to be joined" },
      { description: "The asker becomes the cookie's player, if there is one, with all that both had." },
    ),
    asPlayer,
    async (c) => {
      const [{ asker }, { sent }] = [c.var, cookieOf(c)];
      const owner = sent && (await asker.read((db) => ownerOf(db, sent)));
      if (!owner) return c.json({ kept: false });
      await limits.deviceBytes.spendOn(asker, ROW_BYTES, () =>
        joinPlayer(services, asker, { owner, kind: "recalled" }, async (db) => {
          if ((await ownerOf(db, sent)) !== owner)
            throw new Problem(409, "the cookie's player has just changed");
        }),
      );
      return c.json({ kept: true });
    },
  );

  routes.delete(
    "/me/cookie",
    operation("deleteCookie", { 204: "The cookie is removed, and recalls nobody", ...OTHER_ORIGIN }),
    asPlayer,
    async (c) => {
      const { sent, options } = cookieOf(c);
      deleteCookie(c, NAME, options);
      const row = { hash: hashSecret(sent ?? ""), kind: "cookie" } as const;
      if (sent)
        await store.write((db) =>
          db
            .deleteFrom("credentials")
            .where((where) => where.and(row))
            .execute(),
        );
      return c.body(null, 204);
    },
  );
  return routes;
}
