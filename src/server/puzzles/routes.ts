/** The dailies: dealt once, kept in a bounded cache, and served. */
import * as v from "valibot";
import { parseDay, whyNoPuzzle } from "../../core/day.ts";
import { parseSize } from "../../griddle/puzzle.ts";
import { type Edition, findEdition } from "../../languages/editions.ts";
import type { Language } from "../../lexicon/language.ts";
import { GAMES, type Game, recordOf } from "../../play/game.ts";
import { type Daily, type DailyId, dailyName, kindAt, languagePrefix } from "../../play/puzzle.ts";
import { DaySchema, dailySchemas } from "../../protocol/puzzles.ts";
import { SizeSchema } from "../../protocol/results.ts";
import { API_PATH } from "../../protocol/site.ts";
import { type Payload, payloadCache, respondWith } from "../payloads.ts";
import { Problem } from "../problem.ts";
import type { Route, RouteContext } from "../route.ts";
import type { DealQueue } from "./queue.ts";

/** Some months of every daily. */
const CACHE_BYTES = 4_000_000;
/** A daily never changes, but its address does not name the lexicon, which a host may swap. */
const CACHE_CONTROL = "public, max-age=86400, stale-if-error=604800";
const ABOUT_FIELDS =
  "`lexicon` is a fingerprint of the word lists. `board` has rows joined by `/`, and in Cheatle `q` is the QU tile. " +
  "`unkept` lists the promises that a host's own list could not keep.";

/** The dailies that may be seen now, in that day's edition unless another is given. Any other date is a `Problem`. */
export interface Dailies {
  readonly editions: readonly Edition[];
  payload(id: DailyId, edition?: Edition): Payload | Promise<Payload>;
  puzzle(id: DailyId, edition?: Edition): Promise<Daily>;
}

export function cachedDailies(editions: readonly Edition[], queue: DealQueue): Dailies {
  const cache = payloadCache(CACHE_BYTES);
  const payload: Dailies["payload"] = (id, named = findEdition(editions, id)) => {
    const edition = editions.indexOf(named as Edition);
    // Only a miss checks the date, as a date that was good once stays good.
    return cache(`${edition}/${dailyName(id)}`, async () => {
      const reason = whyNoPuzzle(parseDay(id.day), Date.now());
      if (reason) throw new Problem(404, reason.message);
      const reply = await queue.deal({ edition, id });
      if ("refusal" in reply) throw new Problem(404, reply.refusal);
      const body = new TextEncoder().encode(reply.json);
      return { body, type: "application/json", cacheControl: CACHE_CONTROL };
    });
  };
  return {
    editions,
    payload,
    puzzle: async (id, edition) =>
      JSON.parse(new TextDecoder().decode((await payload(id, edition)).body)) as Daily,
  };
}

/** Each language as its newest edition has it. */
export function languagesOf(editions: readonly Edition[]): Language[] {
  return [...new Map(editions.map(({ language }) => [language.code, language])).values()];
}

/** What the routes about one game's dailies in one language have in common. */
export interface DailyAddress {
  readonly game: Game;
  readonly language: Language;
  /** `Cheatle`, or `EsCheatle`. */
  readonly name: string;
  /** The start of the path, up to the language, and the end that names the daily. */
  readonly root: string;
  readonly tail: string;
  readonly parameters: NonNullable<Route["parameters"]>;
  idIn(context: RouteContext, ending?: string): DailyId;
}

export function dailyAddresses(editions: readonly Edition[]): DailyAddress[] {
  return languagesOf(editions).flatMap((language) =>
    GAMES.map((game): DailyAddress => {
      const { sizes, title } = recordOf({ game });
      const prefix = languagePrefix(language.code);
      return {
        game,
        language,
        name: prefix.charAt(0).toUpperCase() + prefix.slice(1, -1) + title,
        root: `/${API_PATH}${prefix}`,
        tail: `${game}/${sizes ? "{size}/" : ""}{day}`,
        parameters: { ...(sizes && { size: SizeSchema }), day: DaySchema },
        idIn({ req }, ending = "") {
          const file = req.param("day") ?? "";
          const kind = kindAt(game, sizes && parseSize(req.param("size") ?? ""));
          return Object.assign(kind, {
            day: file.slice(0, file.length - ending.length),
            language: language.code,
          });
        },
      };
    }),
  );
}

export function puzzleRoutes(dailies: Dailies): Route[] {
  return dailyAddresses(dailies.editions).map(({ game, language, name, root, tail, parameters, idIn }) => ({
    method: "get",
    path: `${root}${tail}.json`,
    operationId: `get${name}`,
    parameters,
    answer: {
      description: "That day's puzzle",
      name: `${name}Puzzle`,
      schema: v.pipe(dailySchemas(language.alphabet)[game], v.description(ABOUT_FIELDS)),
    },
    problems: [400, 404],
    handle: (context) => respondWith(dailies.payload(idIn(context, ".json")), context.req),
  }));
}
