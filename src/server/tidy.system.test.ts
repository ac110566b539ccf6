import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { SHARED_POSTGRES, SQLITE } from "../testing/databases.ts";
import { builtServer, servicesFor, twoServersOn } from "../testing/servers.ts";

const [HOUR, DAY] = [3_600_000, 86_400_000];

for (const kind of [SQLITE, SHARED_POSTGRES]) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    const site = twoServersOn(kind);

    test("one wrong reading of the clock deletes nothing, in any number of processes, and every clearing is logged", async (context) => {
      const [player, start, log] = [randomUUID(), Date.now(), []];
      await site.ask(player, "POST groups", { name: "Us", nickname: "Me" });
      await site.ask(player, "POST rooms", { game: "cheatle" });
      await site.ask(player, "POST pairings");
      const processes = await Promise.all(
        [1, 2, 3].map(() => servicesFor(context, site.database.location, log)),
      );
      const logAt = async (after) => {
        await Promise.all(processes.map((services) => builtServer.tidy(services, start + after)));
        return log.splice(0);
      };
      expect(await logAt(0)).toEqual([]);
      expect(await logAt(365 * DAY)).toEqual([expect.stringContaining("the clock has jumped")]);
      expect(await logAt(HOUR)).toEqual(["cleared away 1 old pairing code"]);
      expect([await logAt(DAY + HOUR), await logAt(DAY + 2 * HOUR)]).toEqual([
        [],
        ["cleared away 1 old room"],
      ]);
      expect((await site.ask(player, "GET me")).body.groups).toBe(1);

      // A clock that stays so far ahead is believed in the end.
      const lines = [];
      for (let hour = 0; hour < 182; hour++) {
        await builtServer.tidy(processes[0], start + 365 * DAY + hour * HOUR);
        if (log.splice(0).includes("cleared away 1 idle group")) lines.push(hour);
      }
      expect(lines).toEqual([expect.toBeOneOf([179, 180])]);
    });
  });
}
