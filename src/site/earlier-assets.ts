/** A tab that was opened before an update still asks for its own release's scripts and styles, so a site keeps them. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** Gzipped JSON, with each file's bytes as Latin-1 under its path. `npm run upgrade:assets` writes it. */
export const EARLIER_ASSETS: URL = new URL("../../data/earlier-assets.json.gz", import.meta.url);

export function earlierAssets(): [path: string, read: () => Buffer][] {
  const files = JSON.parse(gunzipSync(readFileSync(EARLIER_ASSETS)).toString()) as Record<string, string>;
  return Object.entries(files).map(([path, bytes]) => [path, () => Buffer.from(bytes, "latin1")]);
}
