/** Deals and solves away from the page's thread. */
import type { InputError } from "../../core/input-error.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { unpackLexicon } from "../../lexicon/pack.ts";
import { dailyOf, dealKeeping, solve } from "../../play/deal.ts";
import type { Puzzle } from "../../play/game.ts";
import type { WorkerMessage, WorkerReply } from "./requests.ts";

let lexicon: Lexicon | undefined;

function puzzleFor({ request, packed }: WorkerMessage): Puzzle {
  const { edition } = request;
  if (lexicon?.id !== edition.lexicon) lexicon = unpackLexicon(edition.language, packed);
  if ("daily" in request) return dailyOf(edition, lexicon, request.daily);
  if ("solve" in request) return solve(lexicon, request.solve, request.board);
  return dealKeeping(edition.language.promises, lexicon, request.practice, request.seed);
}

function reply(message: WorkerMessage): WorkerReply {
  try {
    return { puzzle: puzzleFor(message) };
  } catch (error) {
    const { message: text, fault } = error as InputError;
    return { message: text, fault };
  }
}

self.onmessage = ({ data, ports }: MessageEvent<WorkerMessage>): void => ports[0]?.postMessage(reply(data));
