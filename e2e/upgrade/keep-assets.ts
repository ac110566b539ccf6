/** `npm run upgrade:assets` gathers the scripts and styles of every release, for tabs that are still running one. */
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { EARLIER_ASSETS } from "../../src/site/earlier-assets.ts";
import { installReleases } from "./install.ts";
import { RELEASES } from "./releases.ts";

installReleases();
const files = {};
for (const { root } of RELEASES) {
  const assets = join(root, "dist/pages/assets");
  for (const name of readdirSync(assets, { recursive: true }).sort()) {
    const file = join(assets, name);
    if (statSync(file).isFile()) files[`assets/${name.replaceAll("\\", "/")}`] = readFileSync(file, "latin1");
  }
}
writeFileSync(EARLIER_ASSETS, gzipSync(JSON.stringify(files), { level: 9 }));
