/** Turns posted move logs into rows of the store, and the store's counts into standings. */
import { Hono } from "hono";
import * as v from "valibot";
import { sum } from "../../core/numbers.ts";
import type { Edition } from "../../languages/editions.ts";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { recordOf } from "../../play/game.ts";
import { type Daily, resultsName } from "../../play/puzzle.ts";
import {
  type PostedResult,
  postedResultSchema,
  type Standings,
  StandingsSchema,
} from "../../protocol/results.ts";
import type { Services } from "../feature.ts";
import { Problem } from "../http/problem.ts";
import { checkBody, type Env, json, jsonBody, operation, PROBLEMS, type Routes } from "../http/route.ts";
import { askerOf, bearerOf, type PlayerGuard } from "../players/asker.ts";
import { hashSecret, playerWith } from "../players/credentials.ts";
import { isExtra } from "../puzzles/dailies.ts";
import { dailyPaths, NO_DAILY } from "../puzzles/routes.ts";
import type { Reader, Writer } from "../store/store.ts";
import { countRows, goalIndexes, meritRecorded, type Row, recordRow } from "./queries.ts";
import { replayLog } from "./replay.ts";

/** Beside its log, a result takes this much in a database, for its keys, their index and its tallies. */
const ROW_BYTES = 400;
const NamesPlayer = v.object({ player: v.string() });
const NamesLanguage = v.object({ language: v.optional(v.string(), DEFAULT_LANGUAGE) });

export function standingsRoutes({ store, limits, dailies, features }: Services): Routes {
  const routes = new Hono<Env>();
  const schemas = new Map(dailies.languages.map((language) => [language.code, postedResultSchema(language)]));
  const inAnyLanguage = v.variant(
    "game",
    [...schemas.values()].flatMap(({ options }) => options),
  );
  const checkInItsLanguage = (body: unknown): PostedResult => {
    const schema = schemas.get(checkBody(NamesLanguage, body).language);
    if (!schema) throw new Problem(409, `this server's languages are ${[...schemas.keys()].join(", ")}`);
    return checkBody(schema, body);
  };
  // The limit is met before the body is checked, so that a malformed result counts too.
  const asPoster: PlayerGuard = async (c, next) => {
    const body: unknown = await c.req.json().catch(() => undefined);
    const secret = v.is(NamesPlayer, body) ? body.player : "";
    const sender = { credential: hashSecret(secret), address: limits.addressOf(c.env.incoming) };
    await limits.results.spend(sender);
    c.set("asker", askerOf(store, sender, false));
    await next();
  };

  routes.post(
    "/results",
    operation(
      "postResult",
      {
        200: json("Standings", StandingsSchema, "The standings, with `beaten`"),
        409: "The result names a language that the server lacks, or is of another puzzle than the server's for that day",
        422: "The move log is illegal or unfinished",
        ...NO_DAILY,
        ...PROBLEMS,
      },
      { description: "Records a finished daily. A player's first result for a puzzle stands." },
    ),
    asPoster,
    jsonBody("Result", inAnyLanguage, checkInItsLanguage),
    async (c) => {
      const [{ asker }, posted] = [c.var, c.req.valid("json")];
      const daily = await dailies.puzzle(posted, c.env.outgoing);
      checkSamePuzzle(daily, posted);
      const row = {
        ...rowFor(daily, dailies.edition(posted), posted),
        isExtra: await isExtra(dailies, posted),
      };
      const record = async (db: Writer, player: string): Promise<number> => {
        const merit = await recordRow(db, { ...row, player });
        for (const feature of features) await feature.onResult?.(db, player);
        return merit;
      };
      // Pages post a result again to learn its place. That needs no lock, and stores nothing.
      const merit =
        (await asker.read((db, player) => meritRecorded(db, row.puzzle, player))) ??
        (await limits.resultBytes.spendOn(asker, ROW_BYTES + row.moves.length, () => asker.write(record)));
      const standings = await store.read((db) => readStandings(db, daily, merit));
      return c.json(standings, 200, { "Cache-Control": "no-store" });
    },
  );

  const answers = {
    200: json("Standings", StandingsSchema, "That day's standings"),
    ...NO_DAILY,
    503: PROBLEMS[503],
  };
  const description =
    "With `Authorization: Bearer PLAYER`, the answer has `beaten` if that player has a result.";
  for (const { name, root, tail, parameters, idIn } of dailyPaths(dailies)) {
    const described = operation(`get${name}Standings`, answers, { description, parameters });
    routes.get(`${root}standings/${tail}`, described, async (c) => {
      const daily = await dailies.puzzle(idIn(c.req), c.env.outgoing);
      const secret = bearerOf(c.req);
      const standings = await store.read(async (db) => {
        const player = secret && (await playerWith(db, secret));
        const merit = player ? await meritRecorded(db, resultsName(daily), player) : undefined;
        return readStandings(db, daily, merit);
      });
      return c.json(standings, 200, { "Cache-Control": secret ? "no-store" : "no-cache" });
    });
  }
  return routes;
}

/** A result that was played on another board, or with other words, never counts. */
function checkSamePuzzle(daily: Daily, posted: PostedResult): void {
  if (
    (["edition", "lexicon", "board"] as const).every(
      (field) => (posted[field] ?? daily[field]) === daily[field],
    )
  )
    return;
  const { edition, lexicon, board } = daily;
  const detail = `this server's puzzle for that day is ${board}, in edition ${edition} with lexicon ${lexicon}`;
  throw new Problem(409, detail, {}, "other-board");
}

/** Replays a log. One that is illegal or unfinished is a `Problem`. */
function rowFor(
  daily: Daily,
  edition: Edition,
  { playing, moves }: PostedResult,
): Omit<Row, "player" | "isExtra"> {
  const replayed = replayLog(daily, edition, moves);
  if (!replayed.ok) throw new Problem(422, `moves.${replayed.index} is illegal: ${replayed.refusal}`);
  const { state } = replayed;
  if (!state.over)
    throw new Problem(422, "the game is unfinished: the log must end with its last move or a finish");
  const game = recordOf(daily);
  return {
    puzzle: resultsName(daily),
    day: daily.day,
    playing: playing ? hashSecret(playing) : null,
    merit: game.merit(game.result(state)),
    goals: goalIndexes(daily, state.found),
    moves: JSON.stringify(state.moves),
  };
}

async function readStandings(db: Reader, daily: Daily, merit?: number): Promise<Standings> {
  const game = recordOf(daily);
  const { bars, goals, below } = await countRows(db, resultsName(daily), game.histogramSpan, merit);
  return {
    lexicon: daily.lexicon,
    board: daily.board,
    players: sum(bars.map(({ players }) => players)),
    histogram: bars.map(({ from, players }) => ({ ...game.histogramEntry(from), players })),
    found: Object.fromEntries(game.goals(daily).map((name, index) => [name, goals.get(index) ?? 0])),
    ...(merit !== undefined && { beaten: below }),
  };
}
