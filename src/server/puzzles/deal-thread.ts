/** The thread that deals, so that a slow search never holds up a request. */
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../../core/input-error.ts";
import type { Edition } from "../../languages/editions.ts";
import { lexiconFor } from "../../languages/load.ts";
import { dailyOf } from "../../play/deal.ts";
import type { DailyId } from "../../play/puzzle.ts";

export interface DealRequest {
  /** An index into the editions that the thread was started with. */
  readonly edition: number;
  readonly id: DailyId;
}

export type DealReply = { readonly json: string } | { readonly refusal: string };

const editions = workerData as readonly Edition[];

async function reply({ edition: index, id }: DealRequest): Promise<DealReply> {
  try {
    const edition = editions[index] as Edition;
    return { json: JSON.stringify(dailyOf(edition, await lexiconFor(edition), id)) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

parentPort?.on("message", async (request: DealRequest) => parentPort?.postMessage(await reply(request)));
