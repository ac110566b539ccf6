/** This thread deals, so that a slow search never holds up a request. */
import { workerData } from "piscina";
import { InputError } from "../../core/input-error.ts";
import { lexiconOf, type Offer, type Offers, offerIn } from "../../languages/almanac.ts";
import { almanacOf } from "../../languages/built-in.ts";
import { dailyOf } from "../../play/daily.ts";
import type { DailyId } from "../../play/puzzle.ts";
import { dealRound, type RoundOrder } from "./rounds.ts";

/** A request is for a daily or for a room's round. Both share the thread, and so its lexicons. */
export type DealRequest = { readonly language: string | undefined } & (
  | { readonly id: DailyId }
  | { readonly order: RoundOrder }
);

export type DealReply = { readonly json: string } | { readonly refusal: string };

const offers = workerData as Offers;

export default async function reply(request: DealRequest): Promise<DealReply> {
  try {
    const almanac = await almanacOf(offerIn(offers, request.language) as Offer);
    const dealt =
      "id" in request ? dailyOf(almanac, request.id) : dealRound(lexiconOf(almanac), request.order);
    return { json: JSON.stringify(dealt) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
