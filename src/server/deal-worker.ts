/** The thread that deals, so that a slow search never holds up a request. */
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../core/input-error.ts";
import { unpackLexicon } from "../lexicon/unpack.ts";
import { daily } from "../play/daily.ts";
import type { DailyId } from "../play/puzzle.ts";

export type DealReply = { readonly json: string } | { readonly refusal: string };

const lexicon = unpackLexicon(workerData as string);

function reply(id: DailyId): DealReply {
  try {
    return { json: JSON.stringify(daily(lexicon, id)) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

parentPort?.on("message", (id: DailyId) => parentPort?.postMessage(reply(id)));
