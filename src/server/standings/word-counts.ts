/** Counts how many players found each word, from a bounded sample of the stored logs. */
import { Hono } from "hono";
import { LRUCache } from "lru-cache";
import { resultsName } from "../../play/puzzle.ts";
import { WORD_COUNTS_TAIL, type WordCounts, WordCountsSchema } from "../../protocol/word-counts.ts";
import type { Services } from "../feature.ts";
import { type Env, json, operation, PROBLEMS, type Routes } from "../http/route.ts";
import { bearerOf } from "../players/asker.ts";
import { playerWith } from "../players/credentials.ts";
import { dailyPaths, NO_DAILY } from "../puzzles/routes.ts";
import type { Reader } from "../store/store.ts";
import { isPruned, wordsStored } from "./queries.ts";
import { isShown } from "./replay.ts";

/** Players' ids are random, so the first in key order are a fair sample. This many give a share to within 5 points. */
const MOST_PLAYERS = 500;
const KEPT_MS = 15_000;
const PUZZLES_KEPT = 24;

export interface Sample {
  /** The words that were found are listed by player. */
  readonly finds: ReadonlyMap<string, readonly string[]>;
  readonly counts: ReadonlyMap<string, number>;
  readonly sampled: boolean;
}

export async function readSample(db: Reader, puzzle: string, most: number = MOST_PLAYERS): Promise<Sample> {
  const rows = await db
    .selectFrom("results")
    .select(["player", "moves"])
    .where("puzzle", "=", puzzle)
    .orderBy("player")
    .limit(most + 1)
    .execute();
  const logs = rows.slice(0, most).filter(({ moves }) => !isPruned(moves));
  const finds = new Map(logs.map(({ player, moves }) => [player, wordsStored(moves)]));
  const counts = new Map<string, number>();
  for (const words of finds.values()) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return { finds, counts, sampled: rows.length > logs.length };
}

/** Only the server knows whether a player is in its sample, so it is the one to leave them out. */
export function countsWithout(
  { finds, counts, sampled }: Sample,
  asker: string,
): Omit<WordCounts, "lexicon"> {
  const own = new Set(finds.get(asker));
  const words = Array.from(counts, ([word, players]) => ({ word, players: players - Number(own.has(word)) }))
    .filter(({ players }) => players > 0)
    .sort((a, b) => b.players - a.players || (a.word < b.word ? -1 : 1));
  return { players: finds.size - Number(finds.has(asker)), sampled, words };
}

export function wordCountRoutes({ store, dailies }: Services): Routes {
  const samples = new LRUCache<string, Sample>({
    max: PUZZLES_KEPT,
    ttl: KEPT_MS,
    // Without this, a read that is pushed out of the cache before it ends would fail its request.
    ignoreFetchAbort: true,
    fetchMethod: (puzzle) => store.read((db) => readSample(db, puzzle)),
  });
  const routes = new Hono<Env>();
  const answers = {
    200: json("WordCounts", WordCountsSchema, "How many found each word"),
    ...NO_DAILY,
    503: PROBLEMS[503],
  };
  const description = `Counts at most ${MOST_PLAYERS} players. With \`Authorization: Bearer PLAYER\`, that player is left out.`;
  for (const { name, root, tail, parameters, idIn } of dailyPaths(dailies)) {
    const described = operation(`get${name}WordCounts`, answers, { description, parameters });
    routes.get(`${root}standings/${tail}${WORD_COUNTS_TAIL}`, described, async (c) => {
      const id = idIn(c.req);
      const daily = await dailies.puzzle(id, c.env.outgoing);
      const secret = bearerOf(c.req);
      const asker = (secret && (await store.read((db) => playerWith(db, secret)))) ?? "";
      const counts = countsWithout(await samples.forceFetch(resultsName(daily)), asker);
      const words = counts.words.filter(({ word }) => isShown(daily, dailies.edition(id), word));
      const { lexicon, board } = daily;
      return c.json({ lexicon, board, ...counts, words }, 200, { "Cache-Control": "no-store" });
    });
  }
  return routes;
}
