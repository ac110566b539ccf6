/** Runs every check: the linter, the type checker, the unit and system tests, and the browser tests. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { utcDay } from "../src/core/day.ts";
import {
  findCaddy,
  findChrome,
  findFirefox,
  findPgBouncer,
  findPostgres,
  findProgram,
  findWebKitDriver,
  findXvfb,
} from "../src/testing/programs.ts";
import { LanguageFolder, languageCodes } from "./words/language-folder.ts";
import { runningOut } from "./words/running-out.ts";

function passes(command: string): boolean {
  console.log(`\n> ${command}`);
  return spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;
}

function hasBrowser(): boolean {
  if (findChrome() || existsSync(chromium.executablePath())) return true;
  if (passes("playwright install chromium")) return true;
  console.error(
    "\nThe browser tests need Chrome or Chromium, and none could be downloaded. Install one\n" +
      "(Debian: sudo apt-get install chromium-headless-shell; macOS: brew install --cask google-chrome),\n" +
      "or set CHROME_PATH to its program.",
  );
  return false;
}

const missing = Object.entries({
  "PostgreSQL (Debian: postgresql)": findPostgres("initdb"),
  "PgBouncer (Debian: pgbouncer)": findPgBouncer(),
  "sqlite3 (Debian: sqlite3)": findProgram(["sqlite3"]),
  "prlimit (Debian: util-linux)": findProgram(["prlimit"]),
  "script (Debian: bsdutils)": process.platform === "linux" && findProgram(["script"]),
  "Firefox (Debian: firefox-esr)": findFirefox(),
  "WebKit (Debian: webkit2gtk-driver)": findWebKitDriver(),
  "Xvfb (Debian: xvfb)": findXvfb(),
  "Caddy (Debian: caddy)": findCaddy(),
}).flatMap(([name, path]) => (path ? [] : [name]));

// The type checker uses one core, so it runs beside the first tests.
const typeCheck = once(spawn("npm run --silent types", { shell: true, stdio: "inherit" }), "close");

const outcomes = Object.entries({
  lint: passes("npm run --silent lint"),
  "unit and system tests": passes("vitest run"),
  types: (await typeCheck)[0] === 0,
  "browser tests": hasBrowser() && passes("playwright test"),
  ...(process.env.WORDGRID_SKIP_NOTHING && { "nothing skipped": missing.length === 0 }),
});

console.log();
for (const name of missing) console.log(`Skipped the tests that need ${name}, which is not installed.`);
for (const code of languageCodes()) {
  const reminder = runningOut(code, (await new LanguageFolder(code).almanac()).calendar, utcDay(Date.now()));
  if (reminder) console.log(reminder);
}
const failed = outcomes.flatMap(([name, passed]) => (passed ? [] : [name]));
console.log(
  `Checks: ${outcomes.length - failed.length} passed, ${failed.length} failed${failed.length ? `: ${failed.join(", ")}` : ""}`,
);
process.exitCode = failed.length === 0 ? 0 : 1;
