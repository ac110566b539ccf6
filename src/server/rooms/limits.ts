/** What one address may do in rooms, through this process. Each figure leaves room for a school behind one address. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { addressOf, allowance, type LimitOptions } from "../post-limits.ts";
import { Problem } from "../problem.ts";

export const REQUESTS_A_SECOND = 2000;
export const MOVES_A_SECOND = 20;
export const STREAMS_AN_ADDRESS = 3000;
/** Rooms are gone in a day, so they may hold this many times what an address may store for good. */
const STORAGE_FACTOR = 10;

const SECOND_MS = 1000;
const DAY_MS = 86_400_000;

/** Each throws a 429 `Problem` for a request that would pass its limit. */
export interface RoomLimits {
  countRequest(request: IncomingMessage): void;
  countMove(player: string): void;
  /** Runs `store`, and counts the bytes unless it fails. */
  countStorage<Value>(request: IncomingMessage, bytes: number, store: () => Promise<Value>): Promise<Value>;
  /** Counts a stream until its response closes. */
  countStream(response: ServerResponse): void;
}

export function roomLimits({ rateLimit, storageLimit, trustProxy }: LimitOptions): RoomLimits {
  const megabytes = storageLimit * STORAGE_FACTOR;
  const requests = allowance(
    rateLimit && REQUESTS_A_SECOND,
    SECOND_MS,
    `this address has sent rooms over ${REQUESTS_A_SECOND} requests in a second`,
  );
  const moves = allowance(
    rateLimit && MOVES_A_SECOND,
    SECOND_MS,
    `this player has sent over ${MOVES_A_SECOND} moves in a second`,
  );
  const bytes = allowance(
    megabytes * 1e6,
    DAY_MS,
    `this address has stored ${megabytes} MB in rooms in a day`,
  );
  const streams = new Map<string, number>();

  return {
    countRequest: (request) => void requests(addressOf(request, trustProxy), 1),
    countMove: (player) => void moves(player, 1),
    countStorage(request, amount, store) {
      const refund = bytes(addressOf(request, trustProxy), amount);
      return store().catch((error: unknown) => {
        refund(amount);
        throw error;
      });
    },
    countStream(response) {
      if (rateLimit === 0 || response.closed) return;
      const address = addressOf(response.req, trustProxy);
      const open = streams.get(address) ?? 0;
      if (open >= STREAMS_AN_ADDRESS)
        throw new Problem(429, `this address has ${STREAMS_AN_ADDRESS} streams open`, {
          "Retry-After": "10",
        });
      streams.set(address, open + 1);
      response.once("close", () => {
        const left = (streams.get(address) ?? 1) - 1;
        if (left > 0) streams.set(address, left);
        else streams.delete(address);
      });
    },
  };
}
