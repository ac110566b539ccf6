import { test } from "vitest";
import { DATABASES_IN_BRIEF } from "../../testing/databases.ts";
import { soak } from "../../testing/soak/soak.ts";

for (const { name, installed, start } of DATABASES_IN_BRIEF) {
  test.skipIf(!installed)(
    `processes on ${name} come through every fault, agree, and lose nothing`,
    async ({ expect, onTestFinished }) => {
      const host = await start();
      onTestFinished(host.remove);
      const database = await host.create();
      const totals = await soak({
        database,
        seed: "short",
        processes: 2,
        rounds: 1,
        longestFaultMs: 400,
        calmMs: 200,
      });
      expect(totals.faults).toBe(7 + Object.keys(database.outages).length);
      expect(totals.refused).toBeGreaterThan(0);
    },
  );
}
