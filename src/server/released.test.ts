/** What releases sent and stored, replayed on this build. `npm run upgrade` does more, with the releases themselves. */
import { CompiledQuery } from "kysely";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { getJson } from "../testing/api.ts";
import { breaksBetween } from "../testing/api-breaks.ts";
import { type DatabaseHost, POSTGRES, SQLITE } from "../testing/databases.ts";
import { fillFrom, RELEASE_2_TIME, readFixture } from "../testing/released.ts";
import { CLI, serve, stoppedAt } from "../testing/wordgrid.ts";
import { openStore } from "./store/store.ts";

async function serverOn(database) {
  const server = await serve(["--database", database], CLI, stoppedAt(RELEASE_2_TIME));
  onTestFinished(() => server.stop("SIGKILL"));
  return server.url;
}

async function storeOn({ location }) {
  const store = await openStore(location, () => {});
  onTestFinished(store.close);
  return store;
}

test("a release 1 tab gets its scripts, puzzles and standings, and release 2's API is all there", async () => {
  const url = await serverOn(":memory:");
  const requests = readFixture("release-1/requests.json");
  expect(requests).toHaveLength(27);
  // A tab asks for its words only to deal for itself, and then it must be reloaded.
  for (const { method, path, body, status, answer } of requests.filter(
    ({ path }) => !path.startsWith("lexicon-"),
  )) {
    const response = await fetch(url + path, { method, body });
    const text = await response.text();
    expect([response.status, answer && JSON.parse(text)], path).toMatchObject([status, answer]);
  }
  expect(breaksBetween(readFixture("api-2/openapi.json"), await getJson(url, "openapi.json"))).toEqual([]);
});

for (const [kind, prefix] of [
  [SQLITE, "sqlite"],
  [POSTGRES, "postgres"],
]) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    let host: DatabaseHost;
    beforeAll(async () => {
      host = await kind.start();
      return host.remove;
    });
    const copyOf = async (folder) => {
      const database = await host.create();
      await fillFrom(folder, database);
      return database;
    };

    test("release 2's database opens whole", async () => {
      const url = await serverOn((await copyOf("database-2")).location);
      const exchanges = readFixture(`database-2/${prefix}-answers.json`);
      expect(exchanges).toHaveLength(22);
      for (const { as, request, body, status, answer } of exchanges) {
        const [method, path] = request.split(" ");
        const headers = { Authorization: `Bearer ${as}` };
        const response = await fetch(`${url}api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
        const given = await (typeof answer === "string" ? response.text() : response.json());
        expect([response.status, given], request).toMatchObject([status, answer]);
      }
    });

    test("the statements of a release 1 process that is still running work after the migrations", async () => {
      const database = await copyOf("format-1");
      await database.execute("delete from results; delete from tallies");
      const store = await storeOn(database);
      const statements = readFixture(`release-1/${prefix}-statements.json`);
      const inAnyOrder = (rows = []) => rows.map((row) => JSON.stringify(row)).sort();
      expect(statements).toHaveLength(5);
      for (const { sql, parameters, rows } of statements) {
        const result = await store.write((db) => db.executeQuery(CompiledQuery.raw(sql, parameters)));
        expect(inAnyOrder(result.rows), sql).toEqual(inAnyOrder(rows));
      }
    });

    test("tables that outlast a return to release 1 are taken up again, but another program's are not", async () => {
      const [ours, shared] = [await copyOf("database-2"), await copyOf("format-1")];
      await ours.execute("delete from wordgrid_migrations where name > '001-results'");
      await shared.execute("create table groups (id text, name text)");
      const groupsIn = async (database) =>
        (await storeOn(database)).read((db) => db.selectFrom("groups").select("name").execute());
      expect(await groupsIn(ours)).toEqual([{ name: "The Smiths" }]);
      await expect(groupsIn(shared)).rejects.toThrow("a database of its own");
    });
  });
}
