import { defineConfig } from "@playwright/test";
import { CHROME_FLAGS, findChrome } from "./src/testing/programs.ts";

/** With drawing and the network in the browser's own process, the tests take a tenth less time on two cores. */
const FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"];

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 4,
  reporter: "dot",
  // Only a hang should reach these, however slow the machine.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: { executablePath: findChrome(), args: [...CHROME_FLAGS, ...FEWER_PROCESSES] },
    actionTimeout: 15_000,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    timezoneId: "UTC",
    locale: "en-US",
    reducedMotion: "reduce",
    // Tests of offline play allow them. Elsewhere they would hide requests from the tests.
    serviceWorkers: "block",
  },
});
