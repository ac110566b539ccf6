/** The routes under /api/v1. */
import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import { InputError } from "../core/input-error.ts";
import { parseSize } from "../griddle/puzzle.ts";
import { type DailyId, EDITION } from "../play/puzzle.ts";
import { respondWith } from "./payloads.ts";
import type { PostLimits } from "./post-limits.ts";
import { Problem } from "./problem.ts";
import type { Puzzles } from "./puzzles.ts";
import { LARGEST_BODY_KB, type PostedResult, PostedResultSchema } from "./schemas.ts";
import { readStandings, recordResult, rowFor } from "./standings/standings.ts";
import type { Store } from "./store/store.ts";

export interface ApiParts {
  readonly lexicon: string;
  readonly puzzles: Puzzles;
  readonly store: Store;
  readonly limits: PostLimits;
}

export type App = Hono<{ Bindings: HttpBindings }>;

const LONGEST_DETAIL = 300;

const LARGEST_BODY = LARGEST_BODY_KB * 1024;

const countBody = bodyLimit({
  maxSize: LARGEST_BODY,
  onError: () => new Problem(413, `the body is over ${LARGEST_BODY_KB} KB`).toResponse(),
});

/** Hono's check makes a web stream of every body, which is slow garbage. Node holds a body to its stated length. */
const sizeLimit: MiddlewareHandler = (context, next) =>
  Number(context.req.header("content-length")) <= LARGEST_BODY ? next() : countBody(context, next);

export function apiRoutes(parts: ApiParts): App {
  const { lexicon, puzzles, store, limits } = parts;
  const api: App = new Hono();

  for (const kind of ["cheatle", "griddle/:size"]) {
    api.get(`/${kind}/:day{[^/]+\\.json}`, (context) =>
      respondWith(puzzles.payload(dailyIn(context, ".json")), context.req),
    );
    api.get(`/standings/${kind}/:day`, async (context) => {
      const standings = await readStandings(store, await puzzles.puzzle(dailyIn(context)));
      return context.json(standings, 200, { "Cache-Control": "no-cache" });
    });
  }

  const rateLimit: MiddlewareHandler<{ Bindings: HttpBindings }> = ({ env }, next) => {
    limits.countPost(env.incoming);
    return next();
  };
  api.post("/results", rateLimit, sizeLimit, async (context) => {
    const posted = await postedIn(context);
    if ((posted.edition ?? EDITION) !== EDITION || (posted.lexicon ?? lexicon) !== lexicon) {
      throw new Problem(409, `this server deals edition ${EDITION} with lexicon ${lexicon}`);
    }
    const daily = await puzzles.puzzle(posted);
    const merit = await recordResult(store, rowFor(daily, posted.player, posted.moves), (bytes, write) =>
      limits.countStorage(context.env.incoming, bytes, write),
    );
    return context.json(await readStandings(store, daily, merit), 200, { "Cache-Control": "no-store" });
  });

  api.get("/openapi.json", async (context) => context.json((await import("./openapi.ts")).openApiDocument()));
  return api;
}

function dailyIn({ req }: Context, ending: string = ""): DailyId {
  const size = req.param("size");
  const name = req.param("day") ?? "";
  const day = name.slice(0, name.length - ending.length);
  return size === undefined ? { game: "cheatle", day } : { game: "griddle", size: parseSize(size), day };
}

async function postedIn({ req }: Context): Promise<PostedResult> {
  const json: unknown = await req.json().catch(() => Promise.reject(new InputError("the body is not JSON")));
  const parsed = v.safeParse(PostedResultSchema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new InputError(`${v.getDotPath(issue) ?? "the body"}: ${issue.message}`.slice(0, LONGEST_DETAIL));
}
