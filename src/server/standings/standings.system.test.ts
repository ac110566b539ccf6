import { randomUUID } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { MERIT_OF_A_POINT, MERIT_OF_A_SPARE_TRY_OR_HINT } from "../../play/merit.ts";
import { askAs, cheatleResult, DAY, getJson, post } from "../../testing/api.ts";
import { built } from "../../testing/built.ts";
import { type DatabaseHost, SHARED_POSTGRES, SQLITE } from "../../testing/databases.ts";
import { serverFor, storeFor } from "../../testing/servers.ts";
import { ROOT, scratchFolder, serveOn } from "../../testing/wordgrid.ts";
import { countRows, recordRow } from "./queries.ts";

const FIXTURES = join(ROOT, "src/testing/fixtures/format-1");
const folder = scratchFolder();
afterAll(folder.remove);
const list = join(folder.path, "familiar.txt");
writeFileSync(list, built.familiarWords(await built.loadLexicon()).join("\n"));

const serverOn = (database) => serverFor({ onTestFinished }, database);
const standingsOf = (server) => getJson(server.url, `standings/cheatle/${DAY}`);
const answerTo = async (server, body) => (await post(server.url, body)).json();

for (const kind of [SQLITE, SHARED_POSTGRES]) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    let host: DatabaseHost;
    beforeAll(async () => {
      host = await kind.start();
      return host.remove;
    });
    const create = async () => (await host.create()).location;

    test("Cheatle is ordered by score, then hints, then time, and a first result stands", async () => {
      const server = await serverOn(await create());
      const { top, words, maxScore, lexicon, board } = await getJson(server.url, `cheatle/${DAY}.json`);
      const four = top.slice(0, 4);
      const hinted = cheatleResult(four, 1000);
      hinted.moves.splice(4, 0, { at: 500, hint: 4 });
      const quick = cheatleResult(four, 5000);
      const worstFirst = [
        cheatleResult([], 10),
        hinted,
        cheatleResult(four, 5001),
        quick,
        cheatleResult(top),
      ];
      for (const [beaten, body] of worstFirst.entries())
        expect((await answerTo(server, body)).beaten).toBe(beaten);

      const equal = await answerTo(server, cheatleResult(four, 5000));
      expect(equal).toEqual({
        lexicon,
        board,
        players: 6,
        beaten: 3,
        histogram: [
          { score: 0, players: 1 },
          { score: maxScore - words[4].score, players: 4 },
          { score: maxScore, players: 1 },
        ],
        found: Object.fromEntries(top.map((word, index) => [word, index < 4 ? 5 : 1])),
      });
      expect(await answerTo(server, quick)).toEqual(equal);
      expect(await answerTo(server, { ...cheatleResult(top), player: quick.player.toUpperCase() })).toEqual(
        equal,
      );
      expect(await standingsOf(server)).toEqual({ ...equal, beaten: undefined });
    });

    test("Griddle is ordered by stars, then tries, and each size stands apart", async () => {
      const server = await serverOn(await create());
      const { words } = await getJson(server.url, `griddle/4/${DAY}.json`);
      const [high, middle, low] = [words[0].word, words[9].word, words.at(-1).word];
      const play = (tries, finishAt) =>
        answerTo(server, { ...cheatleResult(tries, finishAt), game: "griddle", size: 4 });
      expect((await play([high], 9)).beaten).toBe(0);
      expect((await play([middle, high, low])).beaten).toBe(1);
      expect(await play([low, high])).toMatchObject({
        players: 3,
        beaten: 2,
        histogram: [
          { stars: 1, tries: 1, players: 1 },
          { stars: 2, tries: 3, players: 1 },
          { stars: 2, tries: 2, players: 1 },
        ],
        found: { high: 3, low: 2 },
      });
      expect((await getJson(server.url, `standings/griddle/5/${DAY}`)).players).toBe(0);
    });

    test("the tallies agree with counting every result", async () => {
      const store = await storeFor({ onTestFinished }, await create());
      const time = fc.oneof(fc.nat(300), fc.nat(600_000));
      const merits = fc
        .sample(fc.tuple(fc.nat(2), fc.nat(1), time), 150)
        .map(([s, a, t]) => s * 40 * MERIT_OF_A_POINT + a * MERIT_OF_A_SPARE_TRY_OR_HINT + t);
      await store.write(async (db) => {
        for (const merit of merits)
          await recordRow(db, {
            puzzle: "p",
            player: randomUUID(),
            merit,
            goals: [],
            moves: "[]",
            day: DAY,
            isExtra: false,
          });
      });
      for (const merit of merits) {
        expect((await store.read((db) => countRows(db, "p", MERIT_OF_A_POINT, merit))).below).toBe(
          merits.filter((other) => other < merit).length,
        );
      }
    });

    test("another word list's results are kept apart", async () => {
      const database = await create();
      const [builtIn, own] = await Promise.all([
        serverOn(database),
        serveOn({ onTestFinished }, database, "--words", list),
      ]);
      await post(builtIn.url, cheatleResult([], 1));
      expect([(await standingsOf(builtIn)).players, (await standingsOf(own)).players]).toEqual([1, 0]);
    });

    test("a database of format 1 opens whole", async () => {
      const { location, execute } = await host.create();
      if (kind === SQLITE) copyFileSync(join(FIXTURES, "results.db"), location);
      else await execute(readFileSync(join(FIXTURES, "results.sql"), "utf8"));
      const server = await serverOn(location);
      const stored = JSON.parse(readFileSync(join(FIXTURES, "results.json"), "utf8"));
      expect(stored).toHaveLength(5);
      for (const { result, answer } of stored)
        expect(await answerTo(server, result)).toEqual({ ...answer, board: expect.any(String) });
      const { player, day } = stored[0].result;
      const group = await askAs(server.url, player, "POST groups", { name: "Old hands", nickname: "Me" });
      const { members } = (await askAs(server.url, player, `GET groups/${group.body.id}/${day}`)).body;
      const theirs = stored.filter(({ result }) => result.player === player && result.day === day);
      expect(members[0].results.map(({ game }) => game)).toEqual(theirs.map(({ result }) => result.game));
    });
  });
}
