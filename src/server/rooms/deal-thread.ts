/** The thread that deals rounds. It is apart from the dailies', so that a class never waits behind the archive. */
import { parentPort } from "node:worker_threads";
import { InputError } from "../../core/input-error.ts";
import type { PackedEdition } from "../../languages/editions.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { unpackLexicon } from "../../lexicon/pack.ts";
import { dealRound, type RoundOrder, type RoundPuzzle, type UnfitWords } from "./deal.ts";

export interface RoundRequest {
  readonly edition: PackedEdition;
  readonly unfit: UnfitWords;
  readonly order: RoundOrder;
}

export type RoundReply = { readonly puzzle: RoundPuzzle } | { readonly refusal: string };

/** Only the last is kept, as unpacking takes about as long as a few deals. */
let lexicon: Lexicon | undefined;

function reply({ edition, unfit, order }: RoundRequest): RoundReply {
  try {
    if (lexicon?.id !== edition.lexicon) lexicon = unpackLexicon(edition.language, edition.packed);
    return { puzzle: dealRound(lexicon, order, unfit) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

parentPort?.on("message", (request: RoundRequest) => parentPort?.postMessage(reply(request)));
