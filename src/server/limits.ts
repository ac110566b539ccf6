/** Limits what an address or a player may send and store. The counts are in this process's memory, and nowhere else. */
import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { hash } from "../core/random.ts";
import { plural } from "../core/text.ts";
import { Problem } from "./problem.ts";

export interface LimitOptions {
  /** An address may post this many results a minute. A value of 0 lifts every limit but the one on storage. */
  readonly rateLimit: number;
  /** An address may store this many megabytes a day, or any amount if it is 0. */
  readonly storageLimit: number;
  readonly trustProxy: boolean;
}

const [SECOND, MINUTE, HOUR, DAY] = [1, 60, 3600, 86_400];
/** Points that are spent for this period never lapse, and must be refunded. */
const UNTIL_REFUNDED = 0;
const WAIT_FOR_A_REFUND = 10;
export const MOST_KEYS = 20_000;
const ADDRESS_BUCKETS = 4096;

/** Allows each key, such as an address, so many points in a period. A limit of 0 points allows everything. */
export class Limit {
  private readonly limiter: RateLimiterMemory;
  /** The limiter would keep any number of keys, so this list makes it forget the one that was used longest ago. */
  private readonly keys: LRUCache<string, true>;
  private readonly excess: string;

  constructor(points: number, seconds: number, excess: string) {
    this.limiter = new RateLimiterMemory({ points, duration: seconds });
    this.keys = new LRUCache({
      maxSize: MOST_KEYS,
      sizeCalculation: () => 1,
      ttl: seconds * 1000,
      ttlAutopurge: true,
      dispose: (_, key, reason) => reason !== "expire" && this.limiter.delete(key),
    });
    this.excess = excess;
  }

  /** Throws a 429 `Problem`, and spends nothing, if the points would pass the limit. */
  async spend(key: string, points: number = 1): Promise<void> {
    if (this.limiter.points === 0) return;
    if (!this.keys.get(key)) this.keys.set(key, true);
    await this.limiter.consume(key, points).catch(async ({ msBeforeNext }: RateLimiterRes) => {
      await this.refund(key, points);
      const seconds = msBeforeNext > 0 ? Math.ceil(msBeforeNext / 1000) : WAIT_FOR_A_REFUND;
      throw new Problem(429, this.excess, { "Retry-After": `${seconds}` });
    });
  }

  async refund(key: string, points: number = 1): Promise<void> {
    if (!this.keys.has(key)) return;
    const { consumedPoints } = await this.limiter.reward(key, points);
    if (consumedPoints <= 0) this.keys.delete(key);
  }

  /** Spends the points on some work, and refunds them if it fails. `used` may say that it needed fewer. */
  async spendOn<Value>(
    key: string,
    points: number,
    work: () => Promise<Value>,
    used: (value: Value) => number = () => points,
  ): Promise<Value> {
    await this.spend(key, points);
    let spent = 0;
    try {
      const value = await work();
      spent = Math.max(0, used(value));
      return value;
    } finally {
      await this.refund(key, points - spent);
    }
  }
}

export type Limits = ReturnType<typeof createLimits>;

/** Each kind of traffic has a limit of its own, and each figure leaves room for a school behind one address. */
export function createLimits({ rateLimit, storageLimit, trustProxy }: LimitOptions) {
  const rate = (points: number, seconds: number, excess: string): Limit =>
    new Limit(rateLimit && points, seconds, excess);
  // Rooms are gone in a day, so they may hold more than an address may store for good.
  const roomStorage = 10 * storageLimit;
  return {
    results: rate(
      rateLimit,
      MINUTE,
      `this address has posted over ${plural(rateLimit, "result")} in a minute`,
    ),
    changes: rate(rateLimit, MINUTE, `this address has sent over ${plural(rateLimit, "change")} in a minute`),
    groups: rate(100, HOUR, "this address has made over 100 groups in an hour"),
    joins: rate(2000, HOUR, "this address has joined over 2000 groups in an hour"),
    roomRequests: rate(2000, SECOND, "this address has sent rooms over 2000 requests in a second"),
    moves: rate(20, SECOND, "this player has sent over 20 moves in a second"),
    streams: rate(3000, UNTIL_REFUNDED, "this address has 3000 streams open"),
    bytes: new Limit(storageLimit * 1e6, DAY, `this address has stored ${storageLimit} MB in a day`),
    roomBytes: new Limit(
      roomStorage * 1e6,
      DAY,
      `this address has stored ${roomStorage} MB in rooms in a day`,
    ),

    addressOf: (request: IncomingMessage): string => addressOf(request, trustProxy),
    /**
     * Limits that all processes share are counted in the database, by bucket. About a million addresses share
     * each bucket, so its number names nobody. There are no buckets if the host has lifted the limits.
     */
    bucketOf: (address: string): number | undefined =>
      rateLimit ? hash(address) % ADDRESS_BUCKETS : undefined,
  };
}

function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  // The proxy adds the last entry. The client could have written the others.
  const forwarded = trustProxy ? `${headers["x-forwarded-for"] ?? ""}`.split(",").at(-1) : undefined;
  const withPort = forwarded?.trim() || socket.remoteAddress || "";
  // Some proxies add the client's port, which differs for each connection.
  const text = withPort.replace(/^\[(.*)\].*|^([\d.]+):\d+$/, "$1$2");
  if (!ipaddr.isValid(text)) return text;
  // One IPv6 network has 2^64 addresses to choose from, so only the first half counts.
  return ipaddr.process(text).toByteArray().slice(0, 8).join(".");
}
