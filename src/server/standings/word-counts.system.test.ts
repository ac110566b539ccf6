import { randomUUID } from "node:crypto";
import * as v from "valibot";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { WordCountsSchema } from "../../protocol/word-counts.ts";
import { cheatleResult, DAY, getJson, post } from "../../testing/api.ts";
import { SHARED_POSTGRES, SQLITE } from "../../testing/databases.ts";
import { startServerOn, storeFor } from "../../testing/servers.ts";
import { recordRow } from "./queries.ts";
import { countsWithout, readSample } from "./word-counts.ts";

const server = await startServerOn(":memory:");
afterAll(() => server.stop());

const ask = (daily, player?) =>
  fetch(`${server.url}api/v1/standings/${daily}/words`, {
    headers: player ? { Authorization: `Bearer ${player}` } : {},
  });
const countsOf = async (daily, player?) => v.parse(WordCountsSchema, await (await ask(daily, player)).json());

test("each word is counted once a player, and the asker is left out only if they were counted", async () => {
  const { top, lexicon, board } = await getJson(server.url, `cheatle/${DAY}.json`);
  const [a, b, c] = top;
  const mine = cheatleResult([c, a], 9);
  for (const body of [mine, mine, cheatleResult([b, a], 9), cheatleResult([a, b], 9), cheatleResult([], 9)])
    await post(server.url, body);

  const words = [a, b, c].map((word, place) => ({ word, players: 3 - place }));
  const everyone = { lexicon, board, players: 4, sampled: false, words };
  expect(await countsOf(`cheatle/${DAY}`, mine.player.toUpperCase())).toEqual({
    ...everyone,
    players: 3,
    words: [a, b].sort().map((word) => ({ word, players: 2 })),
  });
  expect(await countsOf(`cheatle/${DAY}`)).toEqual(everyone);
  expect(await countsOf(`cheatle/${DAY}`, randomUUID())).toEqual(everyone);
});

test("each size of Griddle has its own counts, and a day with no puzzle has none", async () => {
  const [{ word }] = (await getJson(server.url, `griddle/4/${DAY}.json`)).words;
  await post(server.url, { ...cheatleResult([word], 9), game: "griddle", size: 4 });
  expect(await countsOf(`griddle/4/${DAY}`)).toMatchObject({ players: 1, words: [{ word, players: 1 }] });
  expect(await countsOf(`griddle/5/${DAY}`)).toMatchObject({ players: 0, words: [] });
  expect([(await ask("cheatle/2025-01-01")).status, (await ask(`griddle/9/${DAY}`)).status]).toEqual([
    404, 400,
  ]);
});

for (const kind of [SQLITE, SHARED_POSTGRES]) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    test("many players are sampled by id, and not by who came first", async () => {
      const host = await kind.start();
      onTestFinished(host.remove);
      const store = await storeFor({ onTestFinished }, (await host.create()).location);
      for (const player of ["d", "c", "b", "a"]) {
        const moves = JSON.stringify([{ at: 0, word: `${player}og` }]);
        await store.write((db) =>
          recordRow(db, { puzzle: "day", player, merit: 0, goals: [], moves, day: DAY, isExtra: false }),
        );
      }
      const sample = (most) => store.read((db) => readSample(db, "day", most));
      const words = ["aog", "bog"].map((word) => ({ word, players: 1 }));
      expect(countsWithout(await sample(2), "d")).toEqual({ players: 2, sampled: true, words });
      expect(countsWithout(await sample(4), "d")).toMatchObject({ players: 3, sampled: false });
    });
  });
}
