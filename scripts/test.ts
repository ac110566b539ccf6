/** Runs every check, or with `--quick` only those that need nothing but the source. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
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

async function hasBrowser(): Promise<boolean> {
  const { chromium } = await import("@playwright/test");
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

const quick = process.argv.includes("--quick");

// The linter and the type checker each keep one core busy, so they run beside the first tests.
const [lint, types] = ["lint", "types"].map(async (script) => {
  const [code] = await once(spawn(`npm run --silent ${script}`, { shell: true, stdio: "inherit" }), "close");
  return code === 0;
});

const outcomes = Object.entries({
  ...(quick
    ? { "unit tests": passes("vitest run --project unit") }
    : {
        "unit and system tests": passes("vitest run"),
        "browser tests": (await hasBrowser()) && passes("playwright test"),
        ...(process.env.WORDGRID_SKIP_NOTHING && { "nothing skipped": missing.length === 0 }),
      }),
  lint: await lint,
  types: await types,
});

console.log();
if (!quick) {
  for (const name of missing) console.log(`Skipped the tests that need ${name}, which is not installed.`);
  for (const code of languageCodes()) {
    const reminder = runningOut(
      code,
      (await new LanguageFolder(code).almanac()).calendar,
      utcDay(Date.now()),
    );
    if (reminder) console.log(reminder);
  }
}
const failed = outcomes.flatMap(([name, passed]) => (passed ? [] : [name]));
console.log(
  `Checks: ${outcomes.length - failed.length} passed, ${failed.length} failed${failed.length ? `: ${failed.join(", ")}` : ""}`,
);
process.exitCode = failed.length === 0 ? 0 : 1;
