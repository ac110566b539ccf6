/** The long soak test. `npm test` runs a short one. */
import { Command, Option } from "commander";
import { wholeNumber } from "../src/cli/values.ts";
import { DATABASE_KINDS } from "../src/testing/databases.ts";
import { soak } from "../src/testing/soak/soak.ts";

const { only, ...options } = new Command("npm run soak --")
  .option("--seed <text>", "repeats an earlier run's faults and choices", Date.now().toString(36))
  .option("--rounds <n>", "how many times every fault comes up", wholeNumber(0, 1000), 3)
  .option("--processes <n>", "how many servers share the database", wholeNumber(1, 8), 3)
  .option("--cli <file>", "another build's dist/cli/main.js")
  .addOption(new Option("--only <database>").choices(DATABASE_KINDS.map(({ name }) => name)))
  .parse()
  .opts<{ seed: string; rounds: number; processes: number; cli?: string; only?: string }>();

for (const { name, installed, start } of DATABASE_KINDS) {
  if (only && only !== name) continue;
  const report = (line: string): void => console.log(`${name}: ${line}`);
  if (!installed) {
    report("skipped, as it is not installed");
    continue;
  }
  const host = await start();
  try {
    // Faults this long outlast the store's patience about half the time.
    const lengths = { longestFaultMs: 9000, calmMs: 3000 };
    const totals = await soak({ ...options, ...lengths, database: await host.create(), report });
    report(`passed with seed ${options.seed}: ${JSON.stringify(totals)}`);
  } catch (error) {
    report(`FAILED with ${(error as Error).message}`);
    process.exitCode = 1;
  } finally {
    await host.remove();
  }
}
