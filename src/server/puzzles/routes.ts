/** Serves the dailies. */
import { Hono, type HonoRequest } from "hono";
import type { DescribeRouteOptions } from "hono-openapi";
import * as v from "valibot";
import { LARGEST_SIZE, parseSize, SMALLEST_SIZE } from "../../griddle/puzzle.ts";
import type { Language } from "../../lexicon/language.ts";
import { GAMES, type Game, recordOf } from "../../play/game.ts";
import { type DailyId, kindAt, languagePrefix } from "../../play/puzzle.ts";
import { dailySchemas } from "../../protocol/puzzles.ts";
import { notModified, respondWith } from "../http/payloads.ts";
import { type Env, json, operation, PROBLEMS, type Routes } from "../http/route.ts";
import type { Dailies } from "./dailies.ts";

export const PUZZLES_TAG = "puzzles";
/** Every route that names a daily can refuse it for these reasons. */
export const NO_DAILY = {
  400: PROBLEMS[400],
  404: "The date is before puzzle 1 or has not begun anywhere, or the word list makes no such puzzle",
};

const ABOUT_FIELDS =
  "`lexicon` is a fingerprint of the word lists. `board` has rows joined by `/`, and in Cheatle `q` is the QU tile, unless the puzzle has `plainQ`. " +
  "`unkept` lists the promises that a host's own list could not keep.";
const IN_PATH = { in: "path", required: true } as const;
const DAY = { ...IN_PATH, name: "day", schema: { type: "string", format: "date" } } as const;
const SIZE = {
  ...IN_PATH,
  name: "size",
  schema: { type: "integer", minimum: SMALLEST_SIZE, maximum: LARGEST_SIZE },
} as const;

/** Says how a route's path names a daily of one game in one language. */
export interface DailyPath {
  readonly game: Game;
  readonly language: Language;
  /** The name goes into operation ids, and is such as `Cheatle` or `EsCheatle`. */
  readonly name: string;
  /** The path begins with `root`, which names the language, and ends with `tail`, which names the daily. */
  readonly root: string;
  readonly tail: string;
  readonly parameters: DescribeRouteOptions["parameters"];
  idIn(request: HonoRequest, day?: string): DailyId;
}

export function dailyPaths({ languages }: Dailies): DailyPath[] {
  return languages.flatMap((language) =>
    GAMES.map((game): DailyPath => {
      const { sizes, title } = recordOf({ game });
      const prefix = languagePrefix(language.code);
      return {
        game,
        language,
        name: prefix.charAt(0).toUpperCase() + prefix.slice(1, -1) + title,
        root: `/${prefix}`,
        tail: `${game}/${sizes ? ":size/" : ""}:day`,
        parameters: sizes ? [SIZE, DAY] : [DAY],
        idIn(request, day = request.param("day") ?? "") {
          const kind = kindAt(game, sizes && parseSize(request.param("size") ?? ""));
          return Object.assign(kind, { day, language: language.code });
        },
      };
    }),
  );
}

export function puzzleRoutes(dailies: Dailies): Routes {
  const routes = new Hono<Env>();
  for (const { game, language, name, root, tail, parameters, idIn } of dailyPaths(dailies)) {
    const schema = v.pipe(dailySchemas(language.alphabet)[game], v.description(ABOUT_FIELDS));
    const answers = { 200: json(`${name}Puzzle`, schema, "That day's puzzle"), ...NO_DAILY };
    const description = operation(`get${name}`, answers, { parameters, tags: [PUZZLES_TAG] });
    routes.get(root + tail, description, notModified, async (c) => {
      const day = /^(.+)\.json$/s.exec(c.req.param("day") ?? "")?.[1];
      if (!day) return c.notFound();
      return respondWith(await dailies.payload(idIn(c.req, day), c.env.outgoing), c.req);
    });
  }
  return routes;
}
