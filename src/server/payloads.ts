/** Bodies that never change while the server runs: hashed and compressed once, and kept in a bounded cache. */
import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { HonoRequest } from "hono";
import { LRUCache } from "lru-cache";

export interface Content {
  readonly body: Uint8Array;
  readonly type: string;
  readonly cacheControl: string;
}

export interface Payload extends Content {
  readonly gzipped: Uint8Array;
  readonly brotli: Uint8Array | undefined;
  readonly etag: string;
}

/** Makes a payload only if its key is neither cached nor being made. A cached one comes without a wait. */
export type PayloadCache = (key: string, make: () => Promise<Content>) => Payload | Promise<Payload>;

export function payloadCache(mostBytes: number): PayloadCache {
  const ready = new LRUCache<string, Payload>({
    maxSize: mostBytes,
    sizeCalculation: ({ body, gzipped, brotli }) => body.length + gzipped.length + (brotli?.length ?? 0),
  });
  const underWay = new Map<string, Promise<Payload>>();
  const start = async (key: string, make: () => Promise<Content>): Promise<Payload> => {
    const payload = await prepare(await make());
    ready.set(key, payload);
    return payload;
  };
  return (key, make) => {
    const known = ready.get(key) ?? underWay.get(key);
    if (known) return known;
    const payload = start(key, make).finally(() => underWay.delete(key));
    underWay.set(key, payload);
    return payload;
  };
}

async function prepare(content: Content): Promise<Payload> {
  const fingerprint = createHash("sha256").update(content.body).digest("base64url").slice(0, 16);
  // Weak, because the plain and the compressed bodies share it.
  const etag = `W/"${fingerprint}"`;
  // Copied, because zlib answers with a view of a larger buffer that the cache would not count.
  const gzipped = new Uint8Array(await promisify(gzip)(content.body, { level: 9 }));
  const isCode = /javascript|css/.test(content.type);
  const brotli = isCode ? new Uint8Array(await promisify(brotliCompress)(content.body)) : undefined;
  return { ...content, gzipped, brotli, etag };
}

const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i;
const ACCEPTS_BROTLI = /\bbr\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i;

export function respondWith(
  payload: Payload | Promise<Payload>,
  request: HonoRequest,
): Response | Promise<Response> {
  if (payload instanceof Promise) return payload.then((ready) => respondWith(ready, request));
  const headers: Record<string, string> = {
    "Cache-Control": payload.cacheControl,
    ETag: payload.etag,
    Vary: "Accept-Encoding, Origin",
  };
  const known = request.header("if-none-match");
  if (known === "*" || known?.includes(payload.etag.slice(2)))
    return new Response(null, { status: 304, headers });
  headers["Content-Type"] = payload.type;
  const accepted = request.header("accept-encoding") ?? "";
  if (payload.brotli && ACCEPTS_BROTLI.test(accepted)) {
    headers["Content-Encoding"] = "br";
    return new Response(payload.brotli, { headers });
  }
  if (!ACCEPTS_GZIP.test(accepted)) return new Response(payload.body, { headers });
  headers["Content-Encoding"] = "gzip";
  return new Response(payload.gzipped, { headers });
}
