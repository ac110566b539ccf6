/** Upgrades each release's database with a million results in it, after an upgrade that was killed halfway. */
import { deepStrictEqual } from "node:assert";
import type { Standings } from "../src/protocol/results.ts";
import { askAs } from "../src/testing/api.ts";
import { POSTGRES, SQLITE, type TestDatabase } from "../src/testing/databases.ts";
import { fillFrom } from "../src/testing/released.ts";
import {
  addStrangers,
  DAYS_A_STRANGER,
  filesWithSecrets,
  killUpgradeHalfway,
  strangerSecret,
} from "../src/testing/upgrade.ts";
import { serve, wordgrid } from "../src/testing/wordgrid.ts";
import { figure, millisecondsOf, type Row } from "./measure.ts";

const RESULTS = 1_000_000;
const FIXTURES = ["format-1", "database-2"];

export async function benchUpgrade(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const kind of [SQLITE, POSTGRES].filter(({ installed }) => installed)) {
    const host = await kind.start();
    const times: string[] = [];
    try {
      for (const [place, folder] of FIXTURES.entries())
        times.push(
          `${figure((await upgrade(folder, await host.create())) / 1000)} s from release ${place + 1}`,
        );
    } finally {
      await host.remove();
    }
    rows.push([
      `Upgrade a million results in ${kind.name}`,
      times.join(", "),
      "None lost, and no secret left",
    ]);
  }
  return rows;
}

/** Throws if a result is lost or a secret is left. */
async function upgrade(folder: string, database: TestDatabase): Promise<number> {
  const flags = ["--database", database.location];
  await fillFrom(folder, database);
  await addStrangers(database, RESULTS);
  await killUpgradeHalfway(database);
  const took = await millisecondsOf(async () => {
    deepStrictEqual((await wordgrid(["serve", "--port", "0", "--check", ...flags])).code, 0);
  });
  deepStrictEqual(await filesWithSecrets(database), []);

  // A count that is wrong makes this statement store a null where none may be.
  await database.execute(`update tallies set players = null where
    (select count(*) from results where day between '2026-03-10' and '2026-03-19') <> ${RESULTS}`);
  const server = await serve(flags);
  const strangers = RESULTS / DAYS_A_STRANGER;
  const { body } = await askAs(
    server.url,
    strangerSecret(strangers - 1),
    "GET standings/cheatle/2026-03-19",
  ).finally(server.stop);
  deepStrictEqual([(body as Standings).players, (body as Standings).beaten], [strangers, 0]);
  return took;
}
