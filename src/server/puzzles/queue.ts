import pLimit from "p-limit";
import { Piscina } from "piscina";
import { type Day, LAST_DAY } from "../../core/day.ts";
import type { Offers } from "../../languages/almanac.ts";
import type { DealReply, DealRequest } from "./deal-thread.ts";

export interface DealQueue {
  /** A request that is no longer wanted when its turn comes is refused at no cost. */
  deal(request: DealRequest, isWanted?: () => boolean): Promise<DealReply>;
  close(): Promise<void>;
}

interface Waiting {
  readonly request: DealRequest;
  readonly day: Day;
  readonly isWanted: () => boolean;
  readonly resolve: (reply: DealReply) => void;
  readonly reject: (error: unknown) => void;
}

/** Nearly all day there is nothing to deal, and the thread holds its own copy of the lexicons. */
const IDLE_MS = 5000;

/**
 * Deals one at a time in a thread. Turns go to the newest date and to the longest wait alternately, so today
 * never waits behind the archive, and no crawl keeps an old day waiting. A room's round counts as newest of all.
 */
export function startDealQueue(offers: Offers, idleMs: number = IDLE_MS): DealQueue {
  const thread = new Piscina<DealRequest, DealReply>({
    // Threads do not share a loader, so they run the built file.
    filename: new URL("../../../dist/server/puzzles/deal-thread.js", import.meta.url).href,
    execArgv: [],
    workerData: offers,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: idleMs,
    // The thread's garbage is short-lived, and a small nursery keeps it from swelling the process.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  // If the thread cannot start, this fails the deal that waits for it, and the next deal tries again.
  thread.on("error", () => void thread.destroy());
  const inTurn = pLimit(1);
  const waiting = new Set<Waiting>();
  let turn = 0;

  const dealNext = async (): Promise<void> => {
    const isNewestsTurn = turn++ % 2 === 1;
    const next = [...waiting].reduce((best, each) => (isNewestsTurn && each.day > best.day ? each : best));
    waiting.delete(next);
    if (next.isWanted()) await thread.run(next.request).then(next.resolve, next.reject);
    else next.resolve({ refusal: "all who asked for the puzzle have hung up" });
  };

  return {
    deal: (request, isWanted = () => true) =>
      new Promise((resolve, reject) => {
        waiting.add({ request, day: "id" in request ? request.id.day : LAST_DAY, isWanted, resolve, reject });
        void inTurn(dealNext);
      }),
    close() {
      inTurn.clearQueue();
      return thread.destroy();
    },
  };
}
