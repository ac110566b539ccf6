/** Builds each release from the git history, once, and installs it, this build and pm2 as a host would. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder } from "../../src/testing/wordgrid.ts";
import { PM2_FOLDER, RELEASES, THIS_BUILD } from "./releases.ts";

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** `find` gives what to install, and is not called if an earlier run got to the end. */
function installOnce(folder: string, find: () => string) {
  const done = join(folder, "installed");
  if (existsSync(done)) return;
  mkdirSync(folder, { recursive: true });
  const flags = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"];
  run(folder, "npm", "install", "--prefix", folder, ...flags, find());
  writeFileSync(done, "");
}

function pack(checkout: string, folder: string) {
  const [{ filename }] = JSON.parse(run(checkout, "npm", "pack", "--json", "--pack-destination", folder));
  return join(folder, filename);
}

function buildRelease({ name, commit, folder }) {
  if (spawnSync("git", ["cat-file", "-e", `${commit}^{commit}`], { cwd: ROOT }).status !== 0) {
    throw new Error(
      `This checkout's git history lacks ${name} (${commit}). Use a full clone, or run \`git fetch --unshallow\`.`,
    );
  }
  console.log(`Building ${name}…`);
  const checkout = scratchFolder();
  try {
    run(ROOT, "git", "archive", "--output", join(checkout.path, "source.tar"), commit);
    run(checkout.path, "tar", "-xf", "source.tar");
    run(checkout.path, "npm", "run", "build");
    return pack(checkout.path, folder);
  } finally {
    checkout.remove();
  }
}

export function installReleases() {
  for (const release of RELEASES) installOnce(release.folder, () => buildRelease(release));
}

export default function install() {
  installReleases();
  installOnce(PM2_FOLDER, () => /PM2=(\S+)/.exec(readFileSync(join(ROOT, "deploy/setup.sh"), "utf8"))[1]);
  rmSync(THIS_BUILD.folder, { recursive: true, force: true });
  installOnce(THIS_BUILD.folder, () => pack(ROOT, THIS_BUILD.folder));
}
