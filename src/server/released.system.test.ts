/** Replays on this build what earlier releases were sent, and opens what they stored. */
import { beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { askAs, getJson } from "../testing/api.ts";
import { breaksBetween } from "../testing/api-breaks.ts";
import { type DatabaseHost, SHARED_POSTGRES, SQLITE } from "../testing/databases.ts";
import { fillFrom, RELEASE_2_TIME, RELEASE_3_TIME, readFixture } from "../testing/released.ts";
import { serverFor, storeFor, tidyAt } from "../testing/servers.ts";

// The clock stands still, so that the fixtures' rooms and codes never run out.
const stopClockAt = (time) => void vi.spyOn(Date, "now").mockReturnValue(Date.parse(time));
beforeEach(() => stopClockAt(RELEASE_2_TIME));
const serverOn = async (database) => (await serverFor({ onTestFinished }, database)).url;
const storeOn = ({ location }) => storeFor({ onTestFinished }, location);

test.each(["openapi.json", "api-2/openapi.json"])(
  "the OpenAPI document keeps all that is in %s",
  async (name) => {
    const url = await serverOn(":memory:");
    expect(breaksBetween(readFixture(name), await getJson(url, "openapi.json"))).toEqual([]);
  },
);

test("the API answers release 1's requests as it did", async () => {
  const url = await serverOn(":memory:");
  const requests = readFixture("release-1/requests.json").filter(({ path }) => path.startsWith("api/"));
  expect(requests).toHaveLength(5);
  for (const { method, path, body, status, answer } of requests) {
    const response = await fetch(url + path, { method, body });
    const text = await response.text();
    expect([response.status, answer && JSON.parse(text)], path).toMatchObject([status, answer]);
  }
});

for (const [kind, prefix] of [
  [SQLITE, "sqlite"],
  [SHARED_POSTGRES, "postgres"],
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

    test.each([
      ["database-2", 22, RELEASE_2_TIME],
      ["rooms-3", 6, RELEASE_2_TIME],
      ["database-3", 18, RELEASE_3_TIME],
    ])("the database in %s opens whole", async (folder, count, time) => {
      stopClockAt(time);
      const url = await serverOn((await copyOf(folder)).location);
      const exchanges = readFixture(`${folder}/${prefix}-answers.json`);
      expect(exchanges).toHaveLength(count);
      for (const { as, request, body, cookie, status, answer } of exchanges) {
        const [method, path] = request.split(" ");
        const headers = { Authorization: `Bearer ${as}`, ...(cookie && { Cookie: cookie }) };
        const response = await fetch(`${url}api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
        const given = await (typeof answer === "string" ? response.text() : response.json());
        // A room's time runs on though this clock stands still, and a phase that is stored makes a new version.
        if (answer.now) {
          answer.now = expect.closeTo(answer.now, -6);
          answer.version = expect.toBeOneOf([answer.version, answer.version + 1]);
        }
        // The server no longer knows a player's secrets, so a link answers with the asker's own, which now names that player.
        const isLink = request.startsWith("POST pairings/");
        expect([response.status, given], request).toMatchObject([status, isLink ? { player: as } : answer]);
        const saves = folder === "database-2" ? 9 : 3;
        if (isLink) expect((await askAs(url, as, "GET me")).body).toMatchObject({ saves, groups: 1 });
      }
    });

    test("an erased result that waited in release 3's database is taken out of the standings", async () => {
      stopClockAt(RELEASE_3_TIME);
      const { location } = await copyOf("database-3");
      await tidyAt({ onTestFinished }, location, Date.now());
      expect((await getJson(await serverOn(location), "standings/cheatle/2027-01-19")).players).toBe(1);
    });

    test("tables that outlast the restore of an older dump are taken up again, but another program's are not", async () => {
      const [ours, shared] = [await copyOf("database-2"), await copyOf("format-1")];
      await ours.execute("delete from wordgrid_migrations where name > '001-results'");
      await shared.execute("create table groups (id text, name text)");
      const groupsIn = async (database) =>
        (await storeOn(database)).read((db) => db.selectFrom("groups").select("name").execute());
      expect(await groupsIn(ours)).toEqual([{ name: "The Smiths" }]);
      await expect(groupsIn(shared)).rejects.toThrow("a database of its own");
    });

    test("migrations whose record has gone with release 1's tables leave every later table as it was", async () => {
      const database = await copyOf("database-2");
      const tables = ["credentials", "pairings", "histories", "members", "points", "rooms", "room_seats"];
      const contents = async () => {
        const store = await storeOn(database);
        const read = (table) => store.read((db) => db.selectFrom(table).selectAll().execute());
        return Promise.all(tables.map(async (table) => new Set(await read(table))));
      };
      const before = await contents();
      expect(before.map(({ size }) => size)).not.toContain(0);
      await database.execute(`drop table results;
        create table results (puzzle text, player text, merit bigint, moves text);
        delete from wordgrid_migrations where name > '001-results'`);
      expect(await contents()).toEqual(before);
    });
  });
}
