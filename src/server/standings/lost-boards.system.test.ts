/** Starts on release 2's database, whose newest results are of 10 June, with editions that would hide some. */
import { afterEach, describe, expect, test, vi } from "vitest";
import { SHARED_POSTGRES, SQLITE } from "../../testing/databases.ts";
import { fillFrom } from "../../testing/released.ts";
import { builtServer, startServerOn } from "../../testing/servers.ts";

const [english] = builtServer.builtInOffers(["en"]);
const [first, second] = english.editions;
const changingOn = (firstDay) => [{ ...english, editions: [first, { ...second, firstDay }] }];
const otherWords = [{ ...english, editions: [{ ...first, lexicon: "00000000" }, second] }];

afterEach(() => void vi.restoreAllMocks());

for (const kind of [SQLITE, SHARED_POSTGRES]) {
  describe.skipIf(!kind.installed)(kind.name, () => {
    async function released({ onTestFinished }) {
      const host = await kind.start();
      onTestFinished(host.remove);
      const database = await host.create();
      await fillFrom("database-2", database);
      const check = async (time, options) => {
        vi.spyOn(Date, "now").mockReturnValue(Date.parse(time));
        const server = await startServerOn(database.location, options);
        await server.checkDatabase().finally(server.stop);
      };
      return { database, check };
    }

    test("a start that would change a begun daily is refused, and leaves the tables to release 2", async (context) => {
      const { database, check } = await released(context);
      for (const [time, offers, cause] of [
        ["2026-09-01", changingOn("2026-06-10"), /in en from 2026-06-10 on.*--keep-dailies/],
        ["2026-06-11", changingOn("2026-06-11"), /in en from 2026-06-11 on/],
        ["2026-09-01", otherWords, /played with other words/],
      ])
        await expect(check(time, { offers })).rejects.toThrow(cause);
      // The upgrade makes a table of this name.
      await database.execute("create table credentials (id text); drop table credentials");

      await check("2026-06-10", { offers: changingOn("2026-06-11") });
      await check("2026-06-11", { offers: changingOn("2026-06-11") });
      await check("2026-09-01", { offers: otherWords });
      await expect(check("2026-09-01", { offers: changingOn("2026-06-10") })).rejects.toThrow("--new-boards");

      await database.execute(
        `insert into tallies values ('${second.lexicon}/2/griddle/4/2026-06-12/00000000', 1, 0, 1)`,
      );
      await check("2026-09-01", { offers: changingOn("2026-06-12") });
      await expect(check("2026-09-01", { offers: changingOn("2026-06-13") })).rejects.toThrow(
        /--keep-dailies would replace .* from 2026-06-12 on/,
      );
    });

    test("a host may let the boards go", async (context) => {
      const { database, check } = await released(context);
      await check("2026-09-01", { offers: changingOn("2026-06-10"), newBoards: true });
      await expect(database.execute("create table credentials (id text)")).rejects.toThrow("exists");
    });
  });
}
