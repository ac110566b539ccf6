/** Finds the programs that tests drive, wherever this machine keeps them. */
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(names: readonly string[], alsoIn: readonly string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...alsoIn];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export function findChrome(): string | undefined {
  return (
    process.env.CHROME_PATH ||
    findProgram(
      [
        // First, because it opens no browser window for each test, and so is much quicker.
        "chromium-headless-shell",
        "chromium",
        "google-chrome",
        "google-chrome-stable",
        "chromium-browser",
        "Google Chrome",
        "chrome.exe",
      ],
      ["/Applications/Google Chrome.app/Contents/MacOS", "C:\\Program Files\\Google\\Chrome\\Application"],
    )
  );
}

export const CHROME_FLAGS: string[] = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function findPostgres(program: "initdb" | "pg_ctl"): string | undefined {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  return findProgram(
    [program],
    versions.map((version) => join(debian, version, "bin")),
  );
}

export function findPgBouncer(): string | undefined {
  return findProgram(["pgbouncer"], ["/usr/sbin"]);
}

export function findFirefox(): string | undefined {
  return findProgram(["firefox-esr", "firefox"], ["/Applications/Firefox.app/Contents/MacOS"]);
}

export function findWebKitDriver(): string | undefined {
  return findProgram(["WebKitWebDriver"]);
}

export function findXvfb(): string | undefined {
  return findProgram(["Xvfb"]);
}

export function findCaddy(): string | undefined {
  return findProgram(["caddy"]);
}
