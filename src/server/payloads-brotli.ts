/** Brotli at its best is too slow to do on request, so the build does it for the files of each page's first load. */
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";

export function fingerprintOf(body: Uint8Array): string {
  return createHash("sha256").update(body).digest("base64url").slice(0, 16);
}

/** It is named by its content, so it can never be sent for another. */
export function brotliFile(fingerprint: string): URL {
  return new URL(`../../dist/brotli/${fingerprint}.br`, import.meta.url);
}

export async function builtBrotli(fingerprint: string, type: string): Promise<Uint8Array | undefined> {
  return /javascript|css/.test(type) ? readFile(brotliFile(fingerprint)).catch(() => undefined) : undefined;
}
