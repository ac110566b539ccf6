import { parseDay, whyNoPuzzle } from "../core/day.ts";
import { type Daily, type DailyId, dailyName } from "../play/puzzle.ts";
import type { Dealer } from "./dealer.ts";
import { type Payload, payloadCache } from "./payloads.ts";
import { Problem } from "./problem.ts";

/** Some months of every daily. */
const CACHE_BYTES = 4_000_000;
/** A daily never changes, but its address does not name the lexicon, which a host may swap. */
const CACHE_CONTROL = "public, max-age=86400, stale-if-error=604800";

/** The dailies that may be seen now. Any other date is a `Problem`. */
export interface Puzzles {
  payload(id: DailyId): Payload | Promise<Payload>;
  puzzle(id: DailyId): Promise<Daily>;
}

export function cachedPuzzles(dealer: Dealer): Puzzles {
  const cache = payloadCache(CACHE_BYTES);
  const payload = (id: DailyId): Payload | Promise<Payload> =>
    // Only a miss checks the date, as a date that was good once stays good.
    cache(dailyName(id), async () => {
      const reason = whyNoPuzzle(parseDay(id.day), Date.now());
      if (reason) throw new Problem(404, reason);
      const reply = await dealer.deal(id);
      if ("refusal" in reply) throw new Problem(404, reply.refusal);
      const body = new TextEncoder().encode(reply.json);
      return { body, type: "application/json", cacheControl: CACHE_CONTROL };
    });
  return {
    payload,
    puzzle: async (id) => JSON.parse(new TextDecoder().decode((await payload(id)).body)) as Daily,
  };
}
