/** Deals, solves and makes away from the page's thread. */
import { type BoardOfWords, makeBoards } from "../../cheatle/make/boards.ts";
import type { InputError } from "../../core/input-error.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { unpackLexicon } from "../../lexicon/pack.ts";
import { dailyOf, dealKeeping, solve } from "../../play/deal.ts";
import type { Puzzle } from "../../play/game.ts";
import type { WorkerMessage, WorkerReply } from "./requests.ts";

let lexicon: Lexicon | undefined;

function answerTo({ request, packed }: WorkerMessage): Puzzle | BoardOfWords[] {
  const { edition } = request;
  if (lexicon?.id !== edition.lexicon) lexicon = unpackLexicon(edition.language, packed);
  if ("daily" in request) return dailyOf(edition, lexicon, request.daily);
  if ("make" in request) return makeBoards(lexicon, request.make, request.seed, request.labels);
  if ("solve" in request) return solve(lexicon, request.solve, request.board);
  return dealKeeping(edition.language.promises, lexicon, request.practice, request.seed);
}

function reply(message: WorkerMessage): WorkerReply {
  try {
    return { answer: answerTo(message) };
  } catch (error) {
    const { message: text, fault } = error as InputError;
    return { message: text, fault };
  }
}

self.onmessage = ({ data, ports }: MessageEvent<WorkerMessage>): void => ports[0]?.postMessage(reply(data));
