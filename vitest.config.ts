import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,scripts}/**/*.test.ts"],
    setupFiles: "src/testing/seed.ts",
    // Only a hang should reach these, however slow the machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // Node runs the built library itself, several times as fast as the test runner runs the source.
    server: { deps: { external: [/\/dist\//] } },
    // The tests of databases mostly wait, so two cores keep four workers going.
    maxWorkers: 4,
    reporters: "dot",
  },
});
