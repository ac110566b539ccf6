import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { brotliFile, fingerprintOf } from "../../src/server/payloads-brotli.ts";

/** Compresses the script and the style sheet that a built page names, for the server to send. */
export async function compressFirstLoad(page: string): Promise<void> {
  for (const [path] of readFileSync(page, "utf8").matchAll(/(?<=")\.[^"]+\.(js|css)(?=")/g)) {
    const body = readFileSync(new URL(path, pathToFileURL(page)));
    const file = brotliFile(fingerprintOf(body));
    mkdirSync(new URL(".", file), { recursive: true });
    writeFileSync(file, await promisify(brotliCompress)(body));
  }
}
