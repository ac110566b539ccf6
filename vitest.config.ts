import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These files are long to run but short to read, so they would otherwise start last and leave the cores idle. */
const LONGEST = /\/(soak|start|store|calendars|plan|deal)\.system\.test\.ts$/;

/** These need dist/, a server, a database or more than a few seconds, so `npm run test:quick` leaves them out. */
const SYSTEM_TESTS = "{src,scripts}/**/*.system.test.ts";

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["{src,scripts}/**/*.test.ts"], exclude: [SYSTEM_TESTS] },
      },
      {
        extends: true,
        test: { name: "system", include: [SYSTEM_TESTS], globalSetup: "src/testing/postgres-setup.ts" },
      },
    ],
    setupFiles: "src/testing/seed.ts",
    // Only a hang should reach these, however slow the machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // Node runs the built library itself, several times as fast as the test runner runs the source.
    server: { deps: { external: [/\/dist\//] } },
    // The tests of databases mostly wait, so two cores keep four workers going.
    maxWorkers: 4,
    sequence: { sequencer: LongestFirst },
    reporters: "dot",
  },
});
