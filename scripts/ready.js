/**
 * Installs and builds whatever a checkout lacks, and does nothing if it lacks nothing.
 * It is plain JavaScript with no dependencies, because it runs before any are installed.
 */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const STAMP = "dist/.built-from";
const INPUTS = [
  "src",
  "scripts",
  "data",
  "LICENSE",
  "package-lock.json",
  "tsconfig.base.json",
  "tsconfig.build.json",
];
const NOT_INPUT = /\.(test|generated)\.ts$|^src.testing/;

/** @param {string} command */
function run(command) {
  // Standard output stays clear for the command that follows, such as `npm pack --json`.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

/** @returns {boolean} */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return NOT_INPUT.test(path) ? [] : [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Wordgrid needs Node 20.19 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// npm runs `prepare` at the end of its own install.
if (process.env.npm_lifecycle_event !== "prepare" && !isInstalled()) {
  console.error("Installing dependencies…");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}

const hash = createHash("sha256");
for (const file of INPUTS.flatMap(filesUnder).sort()) hash.update(file).update(readFileSync(file));
const sources = hash.digest("hex");
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== sources) {
  console.error("Building…");
  run(`"${process.execPath}" --import tsx scripts/build/main.ts`);
  writeFileSync(STAMP, sources);
}
