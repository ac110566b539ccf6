/** The thread that deals, so that a slow search never holds up a request. */
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../../core/input-error.ts";
import { lexiconOf, type PackedEdition } from "../../languages/editions.ts";
import { dailyOf } from "../../play/deal.ts";
import type { DailyId } from "../../play/puzzle.ts";

export interface DealRequest {
  /** An index into the editions that the thread was started with. */
  readonly edition: number;
  readonly id: DailyId;
}

export type DealReply = { readonly json: string } | { readonly refusal: string };

const editions = workerData as readonly PackedEdition[];

function reply({ edition: index, id }: DealRequest): DealReply {
  try {
    const edition = editions[index] as PackedEdition;
    return { json: JSON.stringify(dailyOf(edition, lexiconOf(edition), id)) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

parentPort?.on("message", (request: DealRequest) => parentPort?.postMessage(reply(request)));
