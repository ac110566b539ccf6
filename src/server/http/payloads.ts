/**
 * A payload is a body that never changes while the server runs, so it is hashed and compressed once. Hono's
 * `compress` would do the work again for each request, and has no Brotli.
 */
import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { HonoRequest, MiddlewareHandler } from "hono";
import { etag, RETAINED_304_HEADERS } from "hono/etag";
import { parseAccept } from "hono/utils/accept";
import { LRUCache } from "lru-cache";
import { sum } from "../../core/numbers.ts";

export interface Content {
  readonly body: Uint8Array;
  readonly type: string;
  readonly cacheControl: string;
}

export interface Payload extends Content {
  /** The compressed bodies are listed by their encoding, the smallest first. */
  readonly encoded: readonly (readonly [encoding: string, body: Uint8Array])[];
  readonly etag: string;
}

/** Calls `make` only if the key's payload is neither cached nor being made. */
export type PayloadCache = (key: string, make: () => Promise<Content>) => Promise<Payload>;

export function payloadCache(mostBytes: number): PayloadCache {
  const cache = new LRUCache<string, Payload, () => Promise<Content>>({
    maxSize: mostBytes,
    sizeCalculation: ({ body, encoded }) => body.length + sum(encoded.map(([, { length }]) => length)),
    // Without this, a payload that is pushed out of the cache while it is made would fail its request.
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: make }) => prepare(await make()),
  });
  return (key, make) => cache.forceFetch(key, { context: make });
}

async function prepare(content: Content): Promise<Payload> {
  const { body, type } = content;
  // The bytes are copied, because zlib answers with a view of a larger buffer that the cache would not count.
  const encoded: [string, Uint8Array][] = [
    ["gzip", new Uint8Array(await promisify(gzip)(body, { level: 9 }))],
  ];
  // Brotli takes seconds over a word file, so it is kept for the code that a first load waits for.
  if (/javascript|css/.test(type))
    encoded.unshift(["br", new Uint8Array(await promisify(brotliCompress)(body))]);
  // The tag is weak, because the plain and the compressed bodies share it.
  return {
    ...content,
    encoded,
    etag: `W/"${createHash("sha256").update(body).digest("base64url").slice(0, 16)}"`,
  };
}

/** Put before a route that sends payloads, this answers 304 to a client that already has one. */
export const notModified: MiddlewareHandler = etag({
  retainedHeaders: [...RETAINED_304_HEADERS, "Access-Control-Allow-Origin"],
});

export function accepts(request: HonoRequest, encoding: string): boolean {
  const accepted = parseAccept(request.header("accept-encoding") ?? "");
  return accepted.some(({ type, q }) => q > 0 && type.toLowerCase() === encoding);
}

export function respondWith(payload: Payload, request: HonoRequest): Response {
  const [encoding, body = payload.body] = payload.encoded.find(([name]) => accepts(request, name)) ?? [];
  const headers = {
    "Content-Type": payload.type,
    "Cache-Control": payload.cacheControl,
    ETag: payload.etag,
    Vary: "Accept-Encoding, Origin",
    ...(encoding && { "Content-Encoding": encoding }),
  };
  return new Response(body, { headers });
}
