/** Bounds what one address may post and store. The counts are in memory; addresses are kept nowhere else. */
import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import { hash } from "../core/random.ts";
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
  countPost(request: IncomingMessage, kind?: PostKind): void;
  /** Runs `store`, and counts the bytes unless it fails. `used` may then say that fewer were stored. */
  countStorage<Value>(
    request: IncomingMessage,
    bytes: number,
    store: () => Promise<Value>,
    used?: (value: Value) => number,
  ): Promise<Value>;
  /**
   * For limits that all processes keep together, in the database: a number that about a million addresses share,
   * and that so names nobody. Nothing, if the host wants no limits.
   */
  crowdOf(request: IncomingMessage): number | undefined;
}

/** Each has an allowance of its own, so that a class's syncing never holds up its results. */
export type PostKind = "results" | "changes" | "groups" | "joins";

const GROUPS_AN_HOUR = 100;
const JOINS_AN_HOUR = 2000;
const CROWDS = 4096;

const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;
const DAY_MS = 86_400_000;
const MOST_ADDRESSES = 20_000;

export function postLimits({ rateLimit, storageLimit, trustProxy }: LimitOptions): PostLimits {
  const hourly = (most: number, deed: string): Allowance =>
    allowance(rateLimit && most, HOUR_MS, `this address has ${deed} over ${most} groups in an hour`);
  const spend: Readonly<Record<PostKind, Allowance>> = {
    results: allowance(
      rateLimit,
      MINUTE_MS,
      `this address has posted over ${plural(rateLimit, "result")} in a minute`,
    ),
    changes: allowance(
      rateLimit,
      MINUTE_MS,
      `this address has sent over ${plural(rateLimit, "change")} in a minute`,
    ),
    groups: hourly(GROUPS_AN_HOUR, "made"),
    joins: hourly(JOINS_AN_HOUR, "joined"),
  };
  const spendBytes = allowance(
    storageLimit * 1e6,
    DAY_MS,
    `this address has stored ${storageLimit} MB in a day`,
  );
  return {
    countPost: (request, kind = "results") => void spend[kind](addressOf(request, trustProxy), 1),
    async countStorage(request, bytes, store, used = () => bytes) {
      const refund = spendBytes(addressOf(request, trustProxy), bytes);
      let stored = 0;
      try {
        const value = await store();
        stored = Math.max(0, used(value));
        return value;
      } finally {
        refund(bytes - stored);
      }
    },
    crowdOf: (request) => (rateLimit ? hash(addressOf(request, trustProxy)) % CROWDS : undefined),
  };
}

/** Spends some of an address's allowance, and gives a way to take some of that back. */
type Allowance = (address: string, amount: number) => (refund: number) => void;

export function allowance(most: number, periodMs: number, excess: string): Allowance {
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
      throw new Problem(429, excess, { "Retry-After": String(seconds) });
    }
    period.spent += amount;
    return (refund) => {
      period.spent -= refund;
    };
  };
}

export function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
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
