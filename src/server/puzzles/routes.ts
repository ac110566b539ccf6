/** Serves the dailies. */
import * as v from "valibot";
import { parseSize } from "../../griddle/puzzle.ts";
import type { Language } from "../../lexicon/language.ts";
import { GAMES, type Game, recordOf } from "../../play/game.ts";
import { type DailyId, kindAt, languagePrefix } from "../../play/puzzle.ts";
import { DaySchema, dailySchemas } from "../../protocol/puzzles.ts";
import { SizeSchema } from "../../protocol/results.ts";
import { API_PATH } from "../../protocol/site.ts";
import { respondWith } from "../payloads.ts";
import type { Route, RouteContext } from "../route.ts";
import type { Dailies } from "./dailies.ts";

const ABOUT_FIELDS =
  "`lexicon` is a fingerprint of the word lists. `board` has rows joined by `/`, and in Cheatle `q` is the QU tile. " +
  "`unkept` lists the promises that a host's own list could not keep.";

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

export function dailyAddresses({ languages }: Dailies): DailyAddress[] {
  return languages.flatMap((language) =>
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
  return dailyAddresses(dailies).map(({ game, language, name, root, tail, parameters, idIn }) => ({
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
