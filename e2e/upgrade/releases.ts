/** The releases that this build must take over from, and where they are installed. */
import { join } from "node:path";
import { ROOT } from "../../src/testing/wordgrid.ts";

/** Oldest first. Add each release once it is out. */
const COMMITS = { "release 1": "a02d4a546ff93d34824792eb917af57ffc8b7e60" };

const CACHE = join(ROOT, "node_modules/.cache/wordgrid");

/** Each package has a folder of its own, as deploy/setup.sh gives it. */
function installedAs(name: string) {
  const folder = join(CACHE, name);
  const root = join(folder, "node_modules/wordgrid");
  return { folder, root, cli: join(root, "dist/cli/main.js") };
}

export const RELEASES = Object.entries(COMMITS).map(([name, commit]) => ({
  name,
  commit,
  ...installedAs(commit),
}));
export const THIS_BUILD = installedAs("this-build");
export const PM2_FOLDER = join(CACHE, "pm2");
