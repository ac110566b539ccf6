/** One suite for both databases, through real server processes. */
import { randomUUID } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Libsql from "libsql";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { cheatleResult, DAY, getJson, post } from "../../testing/api.ts";
import { type Postgres, startPostgres } from "../../testing/postgres.ts";
import { findPostgres } from "../../testing/programs.ts";
import { ROOT, scratchFolder, serve, wordgrid } from "../../testing/wordgrid.ts";
import { PER_AID, PER_SCORE } from "../merit.ts";
import { openStore } from "./open.ts";

const FIXTURES = join(ROOT, "src/testing/fixtures/format-1");
const folder = scratchFolder();
afterAll(folder.remove);
let postgres: Postgres;

const sqlite = {
  name: "SQLite",
  create: async () => join(folder.path, randomUUID(), "results.db"),
  async released() {
    const file = join(folder.path, "released.db");
    copyFileSync(join(FIXTURES, "results.db"), file);
    return file;
  },
  /** A file cannot go down, but another program can hold it. */
  breakDown(file) {
    const holder = new Libsql(file);
    holder.exec("begin exclusive");
    return () => holder.exec("rollback");
  },
};

const postgresql = {
  name: "PostgreSQL",
  create: () => postgres.createDatabase(),
  async released() {
    const url = await postgres.createDatabase();
    const client = new pg.Client(url);
    await client.connect();
    await client.query(readFileSync(join(FIXTURES, "results.sql"), "utf8"));
    await client.end();
    return url;
  },
  breakDown() {
    postgres.stop();
    return postgres.start;
  },
};

async function serverOn(database: string, ...args: string[]) {
  const server = await serve(["--database", database, "--rate-limit", "0", "--no-log", ...args]);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

const standingsOf = (server) => getJson(server.url, `standings/cheatle/${DAY}`);
const answerTo = async (server, body) => (await post(server.url, body)).json();

for (const kind of [sqlite, postgresql]) {
  describe.skipIf(kind === postgresql && !findPostgres("initdb"))(kind.name, () => {
    beforeAll(async () => {
      if (kind !== postgresql) return undefined;
      postgres = await startPostgres();
      return postgres.remove;
    });

    test("Cheatle is ordered by score, then hints, then time, and a first result stands", async () => {
      const server = await serverOn(await kind.create());
      const { top, words, maxScore, lexicon } = await getJson(server.url, `cheatle/${DAY}.json`);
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
      const server = await serverOn(await kind.create());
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
      const store = await openStore(await kind.create(), console.error);
      onTestFinished(store.close);
      const time = fc.oneof(fc.nat(300), fc.nat(600_000));
      const merits = fc
        .sample(fc.tuple(fc.nat(2), fc.nat(1), time), 150)
        .map(([s, a, t]) => s * 40 * PER_SCORE + a * PER_AID + t);
      for (const merit of merits)
        await store.record({ puzzle: "p", player: randomUUID(), merit, goals: [], moves: "[]" });
      for (const merit of merits) {
        expect((await store.count("p", PER_SCORE, merit)).below).toBe(
          merits.filter((other) => other < merit).length,
        );
      }
    });

    test("kill -9 in a stream of posts loses no acknowledged result", async () => {
      const database = await kind.create();
      const doomed = await serverOn(database);
      const acknowledged = [];
      const stream = async () => {
        while (true) {
          const body = cheatleResult([], 1000);
          if ((await post(doomed.url, body)).ok) acknowledged.push(body);
          if (acknowledged.length === 60) doomed.child.kill("SIGKILL");
        }
      };
      await Promise.allSettled([stream(), stream(), stream(), stream()]);
      const next = await serverOn(database);
      const { players } = await standingsOf(next);
      expect(players).toBeGreaterThanOrEqual(Math.max(60, acknowledged.length));
      // Had one been lost, posting it again would add a player.
      for (const body of acknowledged) expect((await answerTo(next, body)).players).toBe(players);
    });

    test("processes that start together on one database count each result once", async () => {
      const database = await kind.create();
      const servers = await Promise.all([serverOn(database), serverOn(database), serverOn(database)]);
      const bodies = Array.from({ length: 30 }, (_, index) => cheatleResult([], index));
      const answers = await Promise.all(
        bodies.flatMap((body) => servers.map((server) => post(server.url, body))),
      );
      expect(answers.filter(({ ok }) => !ok)).toEqual([]);
      for (const server of servers) expect((await standingsOf(server)).players).toBe(30);
    });

    test("with the database down, puzzles are served and posts get 503, and then all recovers", async () => {
      const database = await kind.create();
      const early = await serverOn(database);
      await post(early.url, cheatleResult([], 1));
      const mend = kind.breakDown(database);
      const late = await serverOn(database);
      try {
        await Promise.all(
          [early, late].map(async ({ url }) => {
            const refused = await post(url, cheatleResult([], 2));
            expect([refused.status, refused.headers.has("retry-after")]).toEqual([503, true]);
            expect((await getJson(url, "griddle/3/2026-02-02.json")).number).toBe(33);
            expect((await fetch(`${url}healthz`)).status).toBe(200);
          }),
        );
      } finally {
        mend();
      }
      expect((await answerTo(early, cheatleResult([], 3))).players).toBe(2);
      expect((await answerTo(late, cheatleResult([], 4))).players).toBe(3);
    });

    test("another word list's results are kept apart", async () => {
      const database = await kind.create();
      const list = join(folder.path, "familiar.txt");
      writeFileSync(list, (await wordgrid(["words", "--only", "familiar"])).stdout);
      const [builtIn, own] = await Promise.all([serverOn(database), serverOn(database, "--words", list)]);
      await post(builtIn.url, cheatleResult([], 1));
      expect([(await standingsOf(builtIn)).players, (await standingsOf(own)).players]).toEqual([1, 0]);
    });

    test("a database of format 1 opens whole", async () => {
      const server = await serverOn(await kind.released());
      const stored = JSON.parse(readFileSync(join(FIXTURES, "results.json"), "utf8"));
      expect(stored).toHaveLength(5);
      for (const { result, answer } of stored) expect(await answerTo(server, result)).toEqual(answer);
    });
  });
}

test("a file that is no database, or is a newer one, gets one line and is left alone", async () => {
  const [text, newer] = [join(folder.path, "notes.txt"), join(folder.path, "newer.db")];
  writeFileSync(text, "my notes\n".repeat(100));
  copyFileSync(join(FIXTURES, "results.db"), newer);
  new Libsql(newer).exec("insert into wordgrid_migrations values ('999-later', '2099-01-01T00:00:00.000Z')");
  for (const [file, cause] of [
    [text, "not a database"],
    [newer, "newer Wordgrid"],
    [folder.path, "it is a folder"],
  ]) {
    const { code, stderr } = await wordgrid(["serve", "--port", "0", "--database", file]);
    expect([code, stderr.split("\n").length, stderr]).toEqual([2, 2, expect.stringContaining(cause)]);
  }
  expect(readFileSync(text, "utf8")).toBe("my notes\n".repeat(100));
});
