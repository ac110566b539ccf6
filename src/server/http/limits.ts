/** Sets each kind of traffic a limit of its own, so that none starves another. docs/limits.md explains the figures. */
import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import { hash } from "../../core/hash.ts";
import { Allowance, Limit, UNTIL_REFUNDED } from "./limit.ts";
import { Problem } from "./problem.ts";

export interface LimitOptions {
  /** An address may send this many requests of each kind in a minute. A value of 0 lifts every limit. */
  readonly rateLimit?: number | undefined;
  /** An address may store this many megabytes of each kind in a day, or any amount if it is 0. */
  readonly storageLimit?: number | undefined;
  readonly trustProxy?: boolean | undefined;
}

const PERIODS = { "in a second": 1, "in a minute": 60, "in an hour": 3600, "at once": UNTIL_REFUNDED };
const DAY_SECONDS = 86_400;
const MEGABYTE = 1e6;
/** A thousand pupils behind one address can each send something every five seconds. */
const USUAL_RATE_LIMIT = 15_000;
const ADDRESS_BUCKETS = 4096;
const LIFTING = "--rate-limit 0 lifts that limit";
/** Each limit is logged at most this often. */
const QUIET_MS = 3_600_000;

const WHO = { credential: "player", address: "address" };

export type Limits = ReturnType<typeof createLimits>;

export function createLimits(options: LimitOptions, report: (line: string) => void) {
  const { rateLimit = USUAL_RATE_LIMIT, trustProxy = false } = options;
  const { storageLimit = rateLimit === 0 ? 0 : undefined } = options;

  const logged = new LRUCache<string, true>({ max: 100, ttl: QUIET_MS });
  const refusal = (excess: string, seconds: number, code?: string, cure: string = LIFTING): Problem => {
    if (!logged.has(excess)) {
      logged.set(excess, true);
      report(`refused a request, as ${excess.replace("this", "one")}: ${cure}`);
    }
    return new Problem(429, excess, { "Retry-After": `${seconds}` }, code);
  };

  const rate = (what: string, period: keyof typeof PERIODS, player: number, fixed?: number): Limit => {
    const allow = (whose: "credential" | "address", most: number, cure?: string): Allowance => {
      const excess = `this ${WHO[whose]} has passed the limit of ${most} ${what} ${period}`;
      return new Allowance(whose, most, PERIODS[period], (wait) => refusal(excess, wait, undefined, cure));
    };
    const address = fixed ? allow("address", fixed) : allow("address", rateLimit, "raise --rate-limit");
    return new Limit(rateLimit ? [allow("credential", player), address] : []);
  };

  const storage = (what: string, player: number, usual: number, times: number = 1): Limit => {
    const allow = (whose: "credential" | "address", megabytes: number, cure: string): Allowance => {
      const excess = `this ${WHO[whose]} has stored ${megabytes} MB in a day, in ${what}`;
      return new Allowance(whose, megabytes * MEGABYTE, DAY_SECONDS, (wait) =>
        refusal(excess, wait, undefined, cure),
      );
    };
    const address = storageLimit === undefined ? usual : times * storageLimit;
    const forPlayer = allow("credential", player, "--storage-limit 0 lifts that limit");
    return new Limit(address ? [forPlayer, allow("address", address, "raise --storage-limit")] : []);
  };

  return {
    results: rate("results", "in a minute", 120),
    syncs: rate("syncs", "in a minute", 300),
    deviceChanges: rate("changes to devices", "in a minute", 120),
    groupChanges: rate("changes to groups", "in a minute", 120),
    groups: rate("groups made", "in an hour", 40, 2000),
    joins: rate("groups joined", "in an hour", 100, 10_000),
    roomRequests: rate("requests to rooms", "in a second", 50, 3000),
    moves: rate("moves", "in a second", 20, 3000),
    streams: rate("streams", "at once", 30, 3000),

    resultBytes: storage("results", 2, 20),
    saveBytes: storage("saves", 25, 500),
    deviceBytes: storage("links to devices", 0.1, 10),
    groupBytes: storage("groups", 0.5, 20),
    // Rooms are gone in a day, so they may hold more than an address may store for good.
    roomBytes: storage("rooms", 10, 100, 10),

    /** Makes and logs the refusal of a limit that is counted in the database. */
    refusal,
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
