/** A limit counts one kind of traffic, for each player first and then for their address, in this process's memory. */
import { LRUCache } from "lru-cache";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";

export interface Sender {
  /** The credential is the hash of the player's secret. */
  readonly credential: string;
  /** The address is only for the limits, and is never stored. */
  readonly address: string;
}

/** Makes the error for a sender who must wait so many seconds. */
export type Refuse = (seconds: number) => Error;

/** Points that are spent for this period never lapse, and must be refunded. */
export const UNTIL_REFUNDED = 0;
const WAIT_FOR_A_REFUND = 10;
export const MOST_KEYS = 10_000;

/** Allows each player, or each address, so many points in a period. */
export class Allowance {
  private readonly whose: keyof Sender;
  private readonly limiter: RateLimiterMemory;
  /** The limiter would keep any number of keys, so this list makes it forget the one that was used longest ago. */
  private readonly keys: LRUCache<string, true>;
  private readonly refuse: Refuse;

  constructor(whose: keyof Sender, points: number, seconds: number, refuse: Refuse) {
    this.whose = whose;
    this.limiter = new RateLimiterMemory({ points, duration: seconds });
    this.keys = new LRUCache({
      maxSize: MOST_KEYS,
      sizeCalculation: () => 1,
      ttl: seconds * 1000,
      ttlAutopurge: true,
      dispose: (_, key, reason) => reason !== "expire" && this.limiter.delete(key),
    });
    this.refuse = refuse;
  }

  async spend(sender: Sender, points: number): Promise<void> {
    const key = sender[this.whose];
    if (!this.keys.get(key)) this.keys.set(key, true);
    await this.limiter.consume(key, points).catch(async ({ msBeforeNext }: RateLimiterRes) => {
      await this.refund(sender, points);
      throw this.refuse(msBeforeNext > 0 ? Math.ceil(msBeforeNext / 1000) : WAIT_FOR_A_REFUND);
    });
  }

  async refund(sender: Sender, points: number): Promise<void> {
    const key = sender[this.whose];
    if (!this.keys.has(key)) return;
    const { consumedPoints } = await this.limiter.reward(key, points);
    if (consumedPoints <= 0) this.keys.delete(key);
  }
}

/** A limit with no allowances lets everything through. */
export class Limit {
  private readonly allowances: readonly Allowance[];

  constructor(allowances: readonly Allowance[]) {
    this.allowances = allowances;
  }

  /** A refusal spends nothing, so a player who is refused costs their address nothing. */
  async spend(sender: Sender, points: number = 1): Promise<void> {
    for (const [place, allowance] of this.allowances.entries()) {
      await allowance.spend(sender, points).catch(async (refusal: unknown) => {
        for (const spent of this.allowances.slice(0, place)) await spent.refund(sender, points);
        throw refusal;
      });
    }
  }

  async refund(sender: Sender, points: number = 1): Promise<void> {
    for (const allowance of this.allowances) await allowance.refund(sender, points);
  }

  /** Spends the points on some work, and refunds them if it fails. `used` may say that it needed fewer. */
  async spendOn<Value>(
    sender: Sender,
    points: number,
    work: () => Promise<Value>,
    used: (value: Value) => number = () => points,
  ): Promise<Value> {
    await this.spend(sender, points);
    let spent = 0;
    try {
      const value = await work();
      spent = Math.max(0, used(value));
      return value;
    } finally {
      await this.refund(sender, points - spent);
    }
  }
}
