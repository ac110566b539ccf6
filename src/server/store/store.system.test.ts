/** Tests how servers meet a database that is locked, down, full, broken or wrongly set up. */
import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { askAs, cheatleResult, DAY, getJson, post } from "../../testing/api.ts";
import { DATABASES_IN_BRIEF, type DatabaseHost, SQLITE, sqliteFile } from "../../testing/databases.ts";
import { findProgram } from "../../testing/programs.ts";
import { serverFor, startServerOn } from "../../testing/servers.ts";
import { CLI, eventually, ROOT, scratchFolder, serveOn, wordgrid } from "../../testing/wordgrid.ts";

const folder = scratchFolder();
afterAll(folder.remove);

const statusOfPost = async ({ url }) => (await post(url, cheatleResult([], 1))).status;
const playersAt = async ({ url }) => (await getJson(url, `standings/cheatle/${DAY}`)).players;
const linesOf = (server) => server.log ?? server.stderr().match(/(?<=^wordgrid: ).*/gm) ?? [];
const OUTAGE_AND_RETURN = [expect.stringContaining("is unavailable"), "the database is back"];

for (const kind of DATABASES_IN_BRIEF) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    let host: DatabaseHost;
    beforeAll(async () => {
      host = await kind.start();
      return host.remove;
    });

    test("servers that start together on a new database count each result once", async (context) => {
      const { location } = await host.create();
      const servers = await Promise.all([1, 2, 3].map(() => serverFor(context, location)));
      const bodies = Array.from({ length: 30 }, (_, index) => cheatleResult([], index));
      const answers = [];
      for (let sent = 0; sent < bodies.length; sent += 6) {
        const some = bodies
          .slice(sent, sent + 6)
          .flatMap((body) => servers.map(({ url }) => post(url, body)));
        answers.push(...(await Promise.all(some)));
      }
      expect(answers.filter(({ ok }) => !ok)).toEqual([]);
      expect(await Promise.all(servers.map(playersAt))).toEqual([30, 30, 30]);
    });

    describe("while another program holds a lock", () => {
      const first = cheatleResult([], 1);
      let [database, server, unlock, posts] = [];
      let answered = 0;
      beforeAll(async () => {
        database = await host.create();
        server = await startServerOn(database.location);
        await post(server.url, first);
        unlock = await database.lock();
        const send = () => post(server.url, cheatleResult([], 1)).finally(() => answered++);
        posts = Promise.all(Array.from({ length: 150 }, send));
        return server.stop;
      });

      test("puzzles are served before the posts that wait", async () => {
        expect((await fetch(`${server.url}healthz`)).status).toBe(200);
        expect((await getJson(server.url, `cheatle/${DAY}.json`)).number).toBe(161);
        expect(answered).toBeLessThan(150);
      });

      test("150 posts get 503, with one line in the log", async () => {
        const refusals = (await posts).map(
          ({ status, headers }) => `${status} ${headers.get("retry-after")}`,
        );
        expect([new Set(refusals), server.log]).toEqual([new Set(["503 10"]), OUTAGE_AND_RETURN.slice(0, 1)]);
      });

      test("a read works, and so does a post that stores nothing, but neither ends the outage", async () => {
        await posts;
        await eventually(async () => expect(await playersAt(server)).toBe(1));
        expect([(await post(server.url, first)).status, server.log]).toEqual([
          200,
          OUTAGE_AND_RETURN.slice(0, 1),
        ]);
      });

      test("another server can start, and both take posts once the lock is lifted", async (context) => {
        await posts;
        const late = await serverFor(context, database.location);
        expect(await playersAt(late)).toBe(1);
        const waiting = statusOfPost(server);
        await unlock();
        expect([await waiting, await statusOfPost(late), await playersAt(server)]).toEqual([200, 200, 3]);
        expect(server.log).toEqual(OUTAGE_AND_RETURN);
      });
    });

    test("a query of ours that fails is a 500 with a log line, and records nothing", async (context) => {
      const database = await host.create();
      const server = await serverFor(context, database.location);
      await statusOfPost(server);
      await database.execute("alter table tallies rename to elsewhere");
      const body = cheatleResult([], 1);
      expect((await post(server.url, body)).status).toBe(500);
      expect(server.log).toEqual([expect.stringMatching(/^(?!.*unavailable).*tallies/s)]);
      await database.execute("alter table elsewhere rename to tallies");
      expect((await (await post(server.url, body)).json()).players).toBe(2);
    });

    test("a database that is emptied under a running server gets its tables again", async (context) => {
      const database = await host.create();
      const server = await serverFor(context, database.location);
      await Promise.all([server.checkDatabase(), statusOfPost(server)]);
      const tables =
        "results tallies dropped_results pairings guesses credentials histories saves groups members points reactions tidying " +
        "rooms room_boards room_goals room_seats room_plays wordgrid_migrations";
      await database.execute(tables.replace(/\w+/g, 'drop table "$&";'));
      await statusOfPost(server);
      expect([await statusOfPost(server), await playersAt(server)]).toEqual([200, 1]);
    });

    test("a check passes and keeps nothing, and fails beside another program's tables", async (context) => {
      const [good, taken] = [await host.create(), await host.create()];
      await taken.execute("create table results (theirs text)");
      const check = async ({ location }) => (await serverFor(context, location)).checkDatabase();
      expect(await check(good)).toBeUndefined();
      // It would collide with a row that the check had left.
      await good.execute("insert into results values ('trial', 'trial', 0, '', '', 0, 0, 0, null)");
      expect(await playersAt(await serverFor(context, good.location))).toBe(0);
      await expect(check(taken)).rejects.toThrow(/already exists.*a database of its own$/);
    });

    if (kind === SQLITE) return;
    test.for(["PostgreSQL crashes", "PostgreSQL freezes"])(
      "when %s, puzzles are served, posts get 503, a stop is clean, and the rest recover",
      async (outage, context) => {
        const database = await host.create();
        const [early, busy, idle] = await Promise.all(
          [serverFor, serveOn, serveOn].map((start) => start(context, database.location)),
        );
        await Promise.all([early, busy].map(statusOfPost));
        await askAs(idle.url, randomUUID(), "POST pairings");
        const mend = await database.outages[outage]();
        const late = await serverFor(context, database.location);
        try {
          const posts = Promise.all([early, busy, late].map(statusOfPost));
          for (const { url } of [early, busy, late])
            expect((await getJson(url, "griddle/3/2026-02-02.json")).number).toBe(33);
          expect(await Promise.all([posts, busy.stop(), idle.stop()])).toEqual([[503, 503, 503], 0, 0]);
          expect(linesOf(busy)).toEqual(OUTAGE_AND_RETURN.slice(0, 1));
          expect(linesOf(idle).length).toBeLessThanOrEqual(1);
        } finally {
          await mend();
        }
        for (const server of [early, late]) {
          await expect.poll(() => statusOfPost(server)).toBe(200);
          await expect.poll(() => linesOf(server)).toEqual(OUTAGE_AND_RETURN);
        }
      },
    );
  });
}

// A limit on the size of a process's files fails its writes as a full disk does, and can be lifted again.
test
  .skipIf(!findProgram(["prlimit"]))
  .concurrent(
    "on a full disk, posts get 503 with one line, a stop is clean, and nothing is lost",
    async (context) => {
      const file = join(folder.path, "full.db");
      const server = await serveOn(context, file);
      const limitFiles = (bytes) =>
        execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
      await statusOfPost(server);
      limitFiles(1);
      for (const _ of [1, 2, 3])
        expect([await statusOfPost(server), await playersAt(server)]).toEqual([503, 1]);
      const check = [CLI, "serve", "--port", "0", "--check", "--database", file];
      expect(spawnSync("prlimit", ["--fsize=1", process.execPath, ...check]).status).toBe(2);
      limitFiles("unlimited");
      expect(await statusOfPost(server)).toBe(200);
      limitFiles(1);
      expect(await server.stop()).toBe(0);
      expect(linesOf(server)).toEqual([
        ...OUTAGE_AND_RETURN,
        expect.stringContaining("stopped without closing"),
      ]);
      expect(await playersAt(await serverFor(context, file))).toBe(2);
    },
  );

test.concurrent("after a clean stop, the one file holds every result", async (context) => {
  const [file, copy] = [join(folder.path, "whole.db"), join(folder.path, "copy.db")];
  const server = await startServerOn(file);
  await statusOfPost(server);
  await server.stop();
  copyFileSync(file, copy);
  expect(await playersAt(await serverFor(context, copy))).toBe(1);
});

test.concurrent("a file that is no database, or is a newer one, gets one line and is left alone", async () => {
  const [text, newer] = [join(folder.path, "notes.txt"), join(folder.path, "newer.db")];
  writeFileSync(text, "my notes\n".repeat(100));
  copyFileSync(join(ROOT, "src/testing/fixtures/format-1/results.db"), newer);
  await sqliteFile(newer).execute("insert into wordgrid_migrations values ('999-later', '2099-01-01')");
  const { code, stderr } = await wordgrid(["serve", "--port", "0", "--database", text]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^[^\n]*not a database[^\n]*\n$/)]);
  for (const [file, cause] of [
    [newer, "newer Wordgrid"],
    [folder.path, "it is a folder"],
  ])
    await expect(startServerOn(file)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining(cause),
    });
  expect(readFileSync(text, "utf8")).toBe("my notes\n".repeat(100));
});
