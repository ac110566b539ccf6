/** Bounds what one address may post and store. The counts are in memory; addresses are kept nowhere else. */
import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import { plural } from "../core/text.ts";
import { Problem } from "./problem.ts";

export interface LimitOptions {
  /** Posts a minute, or 0 for no limit. */
  readonly rateLimit: number;
  /** Megabytes stored a day, or 0 for no limit. */
  readonly storageLimit: number;
  readonly trustProxy: boolean;
}

/** Each throws a 429 `Problem` for a request that would pass its limit. */
export interface PostLimits {
  countPost(request: IncomingMessage): void;
  /** Runs `store`, and counts the bytes unless it fails. */
  countStorage<Value>(request: IncomingMessage, bytes: number, store: () => Promise<Value>): Promise<Value>;
}

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const MOST_ADDRESSES = 20_000;

export function postLimits({ rateLimit, storageLimit, trustProxy }: LimitOptions): PostLimits {
  const spendPosts = allowance(
    rateLimit,
    MINUTE_MS,
    `posted over ${plural(rateLimit, "result")} in a minute`,
  );
  const spendBytes = allowance(storageLimit * 1e6, DAY_MS, `stored ${storageLimit} MB in a day`);
  return {
    countPost: (request) => void spendPosts(addressOf(request, trustProxy), 1),
    async countStorage(request, bytes, store) {
      const refund = spendBytes(addressOf(request, trustProxy), bytes);
      return store().catch((error: unknown) => {
        refund();
        throw error;
      });
    },
  };
}

/** Gives a function that spends some of an address's allowance, and that gives a way to undo it. */
function allowance(
  most: number,
  periodMs: number,
  excess: string,
): (address: string, amount: number) => () => void {
  if (most === 0) return () => () => {};
  const periods = new LRUCache<string, { spent: number }>({
    max: MOST_ADDRESSES,
    ttl: periodMs,
    ttlAutopurge: true,
    memoMethod: () => ({ spent: 0 }),
  });
  return (address, amount) => {
    const period = periods.memo(address);
    if (period.spent + amount > most) {
      const seconds = Math.max(1, Math.ceil(periods.getRemainingTTL(address) / 1000));
      throw new Problem(429, `this address has ${excess}`, { "Retry-After": String(seconds) });
    }
    period.spent += amount;
    return () => {
      period.spent -= amount;
    };
  };
}

function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  // The proxy adds the last entry. The client could have written the others.
  const forwarded = trustProxy
    ? String(headers["x-forwarded-for"] ?? "")
        .split(",")
        .at(-1)
    : undefined;
  // Some proxies add the client's port, which differs for each connection.
  const text = (forwarded?.trim() || socket.remoteAddress || "").replace(
    /^\[(.*)\].*|^([\d.]+):\d+$/,
    "$1$2",
  );
  if (!ipaddr.isValid(text)) return text;
  // One IPv6 network has 2^64 addresses to choose from, so only the first half counts.
  return ipaddr.process(text).toByteArray().slice(0, 8).join(".");
}
