/** The thread that deals, so that a slow search never holds up a request. */
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../../core/input-error.ts";
import type { Edition } from "../../languages/editions.ts";
import { lexiconFor } from "../../languages/load.ts";
import { dailyOf } from "../../play/deal.ts";
import type { DailyId } from "../../play/puzzle.ts";
import { dealRound, type RoundOrder, type UnfitWords } from "../rooms/deal.ts";

/** A daily, or a room's round. They share the thread, and so its lexicons. */
export type DealRequest = {
  /** An index into the editions that the thread was started with. */
  readonly edition: number;
} & ({ readonly id: DailyId } | { readonly order: RoundOrder; readonly unfit: UnfitWords });

export type DealReply = { readonly json: string } | { readonly refusal: string };

const editions = workerData as readonly Edition[];

async function reply(request: DealRequest): Promise<DealReply> {
  try {
    const edition = editions[request.edition] as Edition;
    const lexicon = await lexiconFor(edition);
    const dealt =
      "id" in request
        ? dailyOf(edition, lexicon, request.id)
        : dealRound(lexicon, request.order, request.unfit);
    return { json: JSON.stringify(dealt) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

parentPort?.on("message", async (request: DealRequest) => parentPort?.postMessage(await reply(request)));
