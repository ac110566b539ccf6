/** Upgrades the databases of releases 1 and 2, which held their players' secrets. */
import { randomUUID } from "node:crypto";
import { chmodSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import Libsql from "libsql";
import { describe, expect, test } from "vitest";
import { askAs, cheatleResult, DAY, getJson, post } from "../../testing/api.ts";
import { SHARED_POSTGRES, SQLITE } from "../../testing/databases.ts";
import { fillFrom, readFixture } from "../../testing/released.ts";
import { serverFor, storeFor, tidyAt } from "../../testing/servers.ts";
import { addStrangers, filesWithSecrets, killUpgradeHalfway, strangerSecret } from "../../testing/upgrade.ts";
import { eventually, scratchFolder, serveOn } from "../../testing/wordgrid.ts";

const modeOf = (file) => (statSync(file).mode & 0o777).toString(8);

async function copyOf(kind, folder, { onTestFinished }) {
  const host = await kind.start();
  onTestFinished(host.remove);
  const database = await host.create();
  await fillFrom(folder, database);
  return database;
}

async function upgraded(context, { location }) {
  const server = await serverFor(context, location);
  await server.checkDatabase();
  return server;
}

for (const [kind, prefix] of [
  [SQLITE, "sqlite"],
  [SHARED_POSTGRES, "postgres"],
]) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    const exchanges = readFixture(`database-2/${prefix}-answers.json`);
    const [ann, zoe] = exchanges.map(({ as }) => as);

    test.for(["format-1", "database-2"])(
      "%s loses nothing when its upgrade is killed halfway, and is left with no secret",
      async (folder, context) => {
        const database = await copyOf(kind, folder, context);
        await addStrangers(database, 30_000);
        await killUpgradeHalfway(database);
        expect(await filesWithSecrets(database)).not.toEqual([]);

        const { url, log } = await upgraded(context, database);
        expect(log).toEqual([expect.stringContaining("upgrading"), "the database is upgraded"]);
        const store = await storeFor(context, database.location);
        const rows = await store.read((db) => db.selectFrom("results").select("day").execute());
        expect(rows.filter(({ day }) => day.startsWith("2026-03-1"))).toHaveLength(30_000);
        for (const [stranger, beaten] of [
          [0, 0],
          [2999, 0],
          [3000, undefined],
        ]) {
          const { body } = await askAs(url, strangerSecret(stranger), "GET standings/cheatle/2026-03-19");
          expect([body.players, body.beaten]).toEqual([3000, beaten]);
        }

        const [player, next] = [randomUUID(), randomUUID()];
        await post(url, { ...cheatleResult([], 1), player, playing: randomUUID() });
        const { code } = (await askAs(url, strangerSecret(0), "POST pairings")).body;
        await askAs(url, player, `POST pairings/${code}`);
        expect((await askAs(url, player, "POST me/secret", { player: next })).status).toBe(204);
        expect(await filesWithSecrets(database)).toEqual([]);
      },
    );

    test("a result that release 2 counted twice, after a link and a change of secret, counts once", async (context) => {
      const database = await copyOf(kind, "database-2", context);
      const puzzle = "'690e4c28/cheatle/2026-06-03'";
      await database.execute(`
        insert into results select puzzle, retired.player, merit, moves from results, retired
          where puzzle = ${puzzle} and successor is null;
        update tallies set players = 2 where puzzle = ${puzzle}`);
      const { url } = await upgraded(context, database);
      await tidyAt(context, database.location, Date.now());
      const { players, found } = await getJson(url, "standings/cheatle/2026-06-03");
      expect([players, Object.values(found)]).toEqual([1, [1, 1, 1, 1, 1]]);
    });

    test("a week keeps its points when its logs give way to stars, and when its winner is erased", async (context) => {
      const database = await copyOf(kind, "database-2", context);
      const { url } = await upgraded(context, database);
      const [{ id }] = (await askAs(url, zoe, "GET groups")).body.groups;
      const week = async () => (await askAs(url, zoe, `GET groups/${id}/weeks/${DAY}`)).body;
      const before = await week();
      await askAs(url, ann, "DELETE me");
      const store = await storeFor(context, database.location);
      const logs = () => store.read((db) => db.selectFrom("points").select("moves").distinct().execute());
      await expect.poll(logs).toEqual([{ moves: null }]);
      expect(before.members).toMatchObject([{ nickname: "Ann", points: 7 }, { points: 3 }]);
      Object.assign(before.members[0], { nickname: "a former member", former: true });
      expect(await week()).toEqual(before);
    });

    test("a secret that was given up by linking still posts for its player, and opens nothing of theirs", async (context) => {
      const { url } = await upgraded(context, await copyOf(kind, "database-2", context));
      const old = exchanges.find(({ request }) => request === "POST results").as;
      const hasResult = async (player, day) =>
        "beaten" in (await askAs(url, player, `GET standings/cheatle/${day}`)).body;
      const play = (day) => post(url, { ...cheatleResult([], 1), player: old, day });
      await play("2026-06-20");
      expect([await hasResult(zoe, "2026-06-20"), (await askAs(url, old, "GET groups")).body.groups]).toEqual(
        [true, []],
      );
      await askAs(url, old, "POST groups", { name: "Own", nickname: "Me" });
      await play("2026-06-21");
      expect([await hasResult(zoe, "2026-06-21"), await hasResult(old, "2026-06-21")]).toEqual([false, true]);
    });
  });
}

test("a kill after the tables have changed does not skip the scrubbing, which leaves the file its owner's", async (context) => {
  const database = await copyOf(SQLITE, "database-2", context);
  const { location } = database;
  chmodSync(location, 0o644);
  const [reader, watcher] = [new Libsql(location), new Libsql(location)];
  reader.exec("begin; select * from results");
  const killed = await serveOn(context, location);
  await eventually(async () => watcher.exec("select * from tidying"));
  await killed.stop("SIGKILL");
  reader.exec("rollback");
  for (const connection of [reader, watcher]) connection.close();

  const { log } = await upgraded(context, database);
  expect([log.length, await filesWithSecrets(database)]).toEqual([2, []]);
  expect([location, `${location}-wal`].map(modeOf)).toEqual(["600", "600"]);
});

test("a new database and its folder are their owner's alone", async (context) => {
  const folder = scratchFolder();
  context.onTestFinished(folder.remove);
  const file = join(folder.path, "new/results.db");
  const { url, log } = await serverFor(context, file);
  await post(url, cheatleResult([], 1));
  expect([dirname(file), file, `${file}-wal`, `${file}-shm`].map(modeOf)).toEqual([
    "700",
    "600",
    "600",
    "600",
  ]);
  expect(log).toEqual([]);
});

test("an upgrade that outlasts a request's patience is not logged as an outage", async (context) => {
  const database = await copyOf(SQLITE, "database-2", context);
  const unlock = await database.lock();
  const { checkDatabase, log } = await serverFor(context, database.location);
  await unlock();
  await checkDatabase();
  expect(log).toEqual([expect.stringContaining("upgrading"), "the database is upgraded"]);
});
