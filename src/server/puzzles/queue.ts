import { type Day, LAST_DAY } from "../../core/day.ts";
import type { Offers } from "../../languages/almanac.ts";
import { Thread } from "../thread.ts";
import type { DealReply, DealRequest } from "./deal-thread.ts";

export interface DealQueue {
  deal(request: DealRequest): Promise<DealReply>;
  close(): Promise<void>;
}

interface Waiting {
  readonly request: DealRequest;
  readonly settle: (reply: Promise<DealReply>) => void;
}

/** Nearly all day there is nothing to deal, and the thread holds its own copy of the lexicons. */
const IDLE_MS = 5000;

/**
 * Deals one at a time in a thread. Turns go to the newest date and to the longest wait alternately, so today
 * never waits behind the archive, and no crawl keeps an old day waiting. A room's round counts as newest of all.
 */
export function startDealQueue(offers: Offers): DealQueue {
  const thread = new Thread<DealRequest, DealReply>("puzzles/deal-thread", offers);
  /** In order of arrival. */
  const waiting: Waiting[] = [];
  let busy = false;
  let idle: NodeJS.Timeout | undefined;

  const dayOf = ({ request }: Waiting): Day => ("id" in request ? request.id.day : LAST_DAY);
  const placeOfNewest = (): number =>
    waiting.reduce((best, each, place) => (dayOf(each) > dayOf(waiting[best] as Waiting) ? place : best), 0);

  const work = async (): Promise<void> => {
    busy = true;
    clearTimeout(idle);
    for (let turn = 0; waiting.length > 0; turn++) {
      const [{ settle, request }] = waiting.splice(turn % 2 === 0 ? 0 : placeOfNewest(), 1) as [Waiting];
      const reply = thread.ask(request);
      settle(reply);
      await Promise.allSettled([reply]);
    }
    busy = false;
    idle = setTimeout(() => thread.stop(), IDLE_MS).unref();
  };

  return {
    deal: (request) =>
      new Promise((settle) => {
        waiting.push({ request, settle });
        if (!busy) void work();
      }),
    close: async () => {
      waiting.length = 0;
      await thread.stop();
    },
  };
}
