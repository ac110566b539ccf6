import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { DailyId } from "../play/puzzle.ts";
import type { DealReply } from "./deal-worker.ts";

export interface Dealer {
  deal(id: DailyId): Promise<DealReply>;
  close(): Promise<void>;
}

interface Order {
  readonly id: DailyId;
  readonly settle: (reply: Promise<DealReply>) => void;
}

/** Workers do not share a loader with the main thread, so this is always the built file. */
const WORKER_FILE = new URL("../../dist/server/deal-worker.js", import.meta.url);
/** A deal's garbage is short-lived. A small nursery keeps it from swelling the process. */
const NURSERY_MB = 4;
/** Nearly all day there is nothing to deal, and the worker holds its own copy of the lexicon. */
const IDLE_MS = 5000;

/** Deals one at a time in a worker, newest date first, so that today never waits behind the archive. */
export function startDealer(packed: string): Dealer {
  const orders: Order[] = [];
  let worker: Worker | undefined;
  let busy = false;
  let idle: NodeJS.Timeout | undefined;

  const ask = async (id: DailyId): Promise<DealReply> => {
    worker ??= new Worker(WORKER_FILE, {
      workerData: packed,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
    });
    worker.postMessage(id);
    try {
      return (await once(worker, "message"))[0] as DealReply;
    } catch (error) {
      worker = undefined;
      throw error;
    }
  };

  const dismiss = async (): Promise<void> => {
    const leaving = worker;
    worker = undefined;
    await leaving?.terminate();
  };

  const work = async (): Promise<void> => {
    busy = true;
    clearTimeout(idle);
    for (let order = orders.pop(); order; order = orders.pop()) {
      const reply = ask(order.id);
      order.settle(reply);
      await Promise.allSettled([reply]);
    }
    busy = false;
    idle = setTimeout(dismiss, IDLE_MS).unref();
  };

  return {
    deal: (id) =>
      new Promise((settle) => {
        orders.splice(orders.findLastIndex((order) => order.id.day < id.day) + 1, 0, { id, settle });
        if (!busy) void work();
      }),
    close: async () => {
      orders.length = 0;
      await dismiss();
    },
  };
}
