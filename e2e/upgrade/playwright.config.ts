/** For `npm run upgrade`, which puts this build over each release. It needs the git history, so `npm test` leaves it out. */
import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config.ts";

export default defineConfig({
  ...usual,
  testDir: ".",
  testIgnore: [],
  outputDir: "../../test-results/upgrade",
  globalSetup: "./install.ts",
  workers: 2,
  reporter: "list",
  timeout: 240_000,
});
