/** How many players found each word, counted from a bounded sample of the stored logs. */
import { LRUCache } from "lru-cache";
import { resultsName } from "../../play/puzzle.ts";
import { WORD_COUNTS_TAIL, type WordCounts, WordCountsSchema } from "../../protocol/word-counts.ts";
import { bearerOf } from "../players/asker.ts";
import type { Dailies } from "../puzzles/dailies.ts";
import { dailyAddresses } from "../puzzles/routes.ts";
import type { Route } from "../route.ts";
import type { Reader, Store } from "../store/store.ts";
import { wordsStored } from "./queries.ts";
import { isWithheld } from "./replay.ts";

/** Players' ids are random, so the first in key order are a fair sample. This many give a share to within 5 points. */
const MOST_PLAYERS = 500;
const KEPT_MS = 15_000;
const PUZZLES_KEPT = 24;

export interface Sample {
  /** Each player's words. */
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
  const finds = new Map(rows.slice(0, most).map(({ player, moves }) => [player, wordsStored(moves)]));
  const counts = new Map<string, number>();
  for (const words of finds.values()) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return { finds, counts, sampled: rows.length > most };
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

export function wordCountRoutes(dailies: Dailies, store: Store): Route[] {
  const samples = new LRUCache<string, Sample>({
    max: PUZZLES_KEPT,
    ttl: KEPT_MS,
    // Or a read that is pushed out of the cache before it ends would fail its request.
    ignoreFetchAbort: true,
    fetchMethod: (puzzle) => store.read((db) => readSample(db, puzzle)),
  });
  return dailyAddresses(dailies).map(({ name, root, tail, parameters, idIn }) => ({
    method: "get",
    path: `${root}standings/${tail}${WORD_COUNTS_TAIL}`,
    operationId: `get${name}WordCounts`,
    description: `Counts at most ${MOST_PLAYERS} players. With \`Authorization: Bearer PLAYER\`, that player is left out.`,
    parameters,
    answer: { description: "How many found each word", name: "WordCounts", schema: WordCountsSchema },
    problems: [400, 404, 503],
    async handle(context) {
      const id = idIn(context);
      const daily = await dailies.puzzle(id);
      const counts = countsWithout(await samples.forceFetch(resultsName(daily)), bearerOf(context) ?? "");
      const words = counts.words.filter(({ word }) => !isWithheld(dailies.edition(id), word));
      return context.json({ lexicon: daily.lexicon, board: daily.board, ...counts, words }, 200, {
        "Cache-Control": "no-store",
      });
    },
  }));
}
