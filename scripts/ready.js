/**
 * Installs and builds whatever a checkout lacks, and does nothing if it lacks nothing.
 * It is plain JavaScript with no dependencies, because it runs before any are installed.
 */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** With `--no-dist`, only the files that the source imports are made. Each stamp says what its step last ran on. */
const [STEP, STAMP] = process.argv.includes("--no-dist")
  ? ["generate", "node_modules/.generated-from"]
  : ["main", "dist/.built-from"];
const INPUTS = [
  "src",
  "scripts",
  "LICENSE",
  "package-lock.json",
  "tsconfig.base.json",
  "tsconfig.build.json",
];
const NOT_INPUT = /\.test\.ts$|\.generated\.|\.tsbuildinfo$|^src.testing/;

/** @param {string} command */
function run(command) {
  // Standard output stays clear for the command that follows, such as `npm pack --json`.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[], optionalDependencies?: object }} Package
 * @param {string} lockfile
 * @returns {Record<string, Package>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

/** @returns {boolean} */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const wanted = packagesIn("package-lock.json");
  // npm silently leaves out a native binary that does not suit the Node, or the machine, that it runs on.
  /** @param {Package} tool */
  const hasItsBinary = ({ optionalDependencies = {} }) => {
    const suitable = Object.keys(optionalDependencies)
      .map((name) => `node_modules/${name}`)
      .filter(
        (path) => wanted[path]?.os?.includes(process.platform) && wanted[path].cpu?.includes(process.arch),
      );
    return suitable.length === 0 || suitable.some((path) => existsSync(path));
  };
  return Object.entries(wanted).every(
    ([path, entry]) =>
      path === "" || entry.optional || (installed[path]?.version === entry.version && hasItsBinary(entry)),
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
if (!(major === 20 && minor >= 19) && major * 100 + minor < 2212) {
  console.error(
    `Wordgrid needs Node 22.12 or newer, or Node 20 from 20.19, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// npm runs `prepare` at the end of its own install.
if (process.env.npm_lifecycle_event !== "prepare" && !isInstalled()) {
  console.error("Installing dependencies…");
  run("npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund");
}

const hash = createHash("sha256");
for (const file of INPUTS.flatMap(filesUnder).sort()) hash.update(file).update(readFileSync(file));
const sources = hash.digest("hex");
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== sources) {
  console.error("Building…");
  run(`"${process.execPath}" --import tsx scripts/build/${STEP}.ts`);
  writeFileSync(STAMP, sources);
}
