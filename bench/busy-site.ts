/** Fills a database as a busy site would: each player finishes the day's Cheatle and featured Griddle, and their saves are kept. */
import { sql } from "kysely";
import { addDays, type Day } from "../src/core/day.ts";
import type { Move } from "../src/core/moves.ts";
import { seededRandom } from "../src/core/random.ts";
import { builtInOffers } from "../src/languages/built-in.ts";
import { GAMES, type GameState, play, recordOf, resultOf, startGame } from "../src/play/game.ts";
import { type Daily, featuredSize, kindAt, resultsName } from "../src/play/puzzle.ts";
import { encodeSave, saveKey } from "../src/saves/save.ts";
import { hashSecret } from "../src/server/players/credentials.ts";
import { openGuestServices } from "../src/server/services.ts";
import { goalIndexes, tally } from "../src/server/standings/queries.ts";
import type { Writer } from "../src/server/store/store.ts";
import { built } from "../src/testing/built.ts";
import type { TestDatabase } from "../src/testing/databases.ts";
import { wordgrid } from "../src/testing/wordgrid.ts";

export const DAILY_PLAYERS = 1000;
export const FIRST_BUSY_DAY: Day = "2027-01-18";
/** Each day this many players are new, and as many have left. */
const NEWCOMERS = 20;
/** The players of a daily share this many real games, each player at a time of their own. */
const GAMES_PLAYED = 10;

export async function fillDays(database: TestDatabase, days: number): Promise<void> {
  const lexicon = await built.loadLexicon();
  await wordgrid(["serve", "--check", "--port", "0", "--database", database.location]);
  const options = { database: database.location, offers: builtInOffers() };
  const { store, close } = await openGuestServices(options, () => {});
  const puzzles: Daily[] = [];
  for (let offset = 0; offset < days; offset++) {
    const day = addDays(FIRST_BUSY_DAY, offset);
    for (const game of GAMES)
      puzzles.push(built.daily(lexicon, { ...kindAt(game, featuredSize(game, day, 2)), day }));
  }
  const crowd = Array.from(
    { length: DAILY_PLAYERS + days * NEWCOMERS },
    (_, n) => `(${n}, '${hashSecret(`${n}`)}')`,
  );
  await database.execute(`create table crowd (n integer primary key, id text); insert into crowd values ${crowd};
    insert into histories select id, substr(id, 9, 16), ${days * 2}, 0 from crowd;
    insert into credentials select substr(id, 17) || substr(id, 1, 16), id, 'cookie' from crowd`);
  try {
    for (const [place, puzzle] of puzzles.entries()) await store.write((db) => addResults(db, puzzle, place));
  } finally {
    await close();
  }
  await database.execute(`drop table crowd${database.location.startsWith("postgres:") ? "; analyze" : ""}`);
}

async function addResults(db: Writer, daily: Daily, place: number): Promise<void> {
  const { day, edition } = daily;
  const [puzzle, first] = [resultsName(daily), Math.floor(place / GAMES.length) * NEWCOMERS];
  const results = [];
  for (let turn = 0; turn < GAMES_PLAYED; turn++) {
    const state = playedGame(daily, `${puzzle} ${turn}`);
    const [result, { moves }, goals] = [resultOf(state), state, goalIndexes(daily, state.found)];
    const merit = recordOf(daily).merit(result);
    const save = encodeSave({
      edition,
      begun: day,
      relaxed: false,
      revealed: true,
      result,
      moves,
      extra: [],
      savedAt: 0,
    });
    const share = DAILY_PLAYERS / GAMES_PLAYED;
    const players = sql.raw(
      `from crowd where n >= ${first + turn * share} and n < ${first + (turn + 1) * share}`,
    );
    const spread = "time" in result ? 997 : 0;
    await sql`insert into results select ${puzzle}, id, ${sql.lit(merit)} + n % ${sql.lit(share)} * ${sql.lit(spread)},
      ${JSON.stringify(moves)}, ${day}, ${sql.lit(Date.parse(day))}, ${sql.lit(goals.length)}, 0,
      substr(id, 17) || substr(id, 1, 16) ${players}`.execute(db);
    await sql`insert into saves select substr(id, 9, 16), ${saveKey(daily)}, ${sql.lit(place + 1)}, ${save} ${players}`.execute(
      db,
    );
    for (let n = first; n < first + share; n++) results.push({ merit: merit + (n % share) * spread, goals });
  }
  await tally(db, puzzle, results, 1);
}

/** A player enters from 10 to 40 words, or until the tries run out, and finds each goal more often than not. */
function playedGame(daily: Daily, seed: string): GameState {
  const draw = seededRandom(seed);
  const words = daily.words.map(({ word }) => word);
  const goals = words.filter((word) => goalIndexes(daily, [word]).length > 0 && draw(10) < 7);
  const others = Array.from(
    { length: "top" in daily ? 10 + draw(31) : 2 + draw(5) },
    () => words[draw(words.length)] as string,
  );
  const moves: Move[] = [...others, ...goals].map((word, turn) => ({
    at: 9000 * (turn + 1) + draw(9000),
    word,
  }));
  return [...moves, { at: 480_000, finish: true } as const].reduce<GameState>((state, move) => {
    const outcome = play(state, move);
    return outcome.ok ? outcome.state : state;
  }, startGame(daily));
}
