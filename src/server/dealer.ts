import type { DailyId } from "../play/puzzle.ts";
import type { DealReply } from "./deal-worker.ts";
import { Thread } from "./thread.ts";

export interface Dealer {
  deal(id: DailyId): Promise<DealReply>;
  close(): Promise<void>;
}

interface Order {
  readonly id: DailyId;
  readonly settle: (reply: Promise<DealReply>) => void;
}

/** Nearly all day there is nothing to deal, and the thread holds its own copy of the lexicon. */
const IDLE_MS = 5000;

/**
 * Deals one at a time in a thread. Turns go to the newest date and to the longest wait alternately, so today
 * never waits behind the archive, and no crawl keeps an old day waiting.
 */
export function startDealer(packed: string): Dealer {
  const thread = new Thread<DailyId, DealReply>("deal-worker", packed);
  /** In order of arrival. */
  const orders: Order[] = [];
  let busy = false;
  let idle: NodeJS.Timeout | undefined;

  const placeOfNewest = (): number =>
    orders.reduce((best, { id }, place) => (id.day > (orders[best]?.id.day ?? "") ? place : best), 0);

  const work = async (): Promise<void> => {
    busy = true;
    clearTimeout(idle);
    for (let turn = 0; orders.length > 0; turn++) {
      const [order] = orders.splice(turn % 2 === 0 ? 0 : placeOfNewest(), 1) as [Order];
      const reply = thread.ask(order.id);
      order.settle(reply);
      await Promise.allSettled([reply]);
    }
    busy = false;
    idle = setTimeout(() => thread.stop(), IDLE_MS).unref();
  };

  return {
    deal: (id) =>
      new Promise((settle) => {
        orders.push({ id, settle });
        if (!busy) void work();
      }),
    close: async () => {
      orders.length = 0;
      await thread.stop();
    },
  };
}
