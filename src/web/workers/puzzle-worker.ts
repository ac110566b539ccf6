/** The worker deals, solves and makes puzzles away from the page's thread. */
import { type BoardOfWords, makeBoards } from "../../cheatle/make/boards.ts";
import type { InputError } from "../../core/input-error.ts";
import { lexiconOf } from "../../languages/almanac.ts";
import type { Words } from "../../lexicon/words.ts";
import { readCalendar } from "../../play/calendar.ts";
import { dailyIn, dailyOf } from "../../play/daily.ts";
import { deal, solve } from "../../play/deal.ts";
import type { Puzzle } from "../../play/game.ts";
import type { WorkerMessage, WorkerReply } from "./requests.ts";

/** The words last used stay the same object, so that their lexicons are unpacked only once. */
let last: { readonly json: string; readonly words: Words } | undefined;

function answerTo({ request, editions, words, calendar }: WorkerMessage): Puzzle | BoardOfWords[] {
  if (last?.json !== words) last = { json: words, words: JSON.parse(words) as Words };
  const { edition } = request;
  // A month that came damaged must not pass for one with no line for the day.
  readCalendar(edition.language, calendar);
  const almanac = { editions, words: last.words, calendar };
  if ("daily" in request)
    return request.saved
      ? dailyIn(almanac, edition, request.daily, request.saved)
      : dailyOf(almanac, request.daily);
  const lexicon = lexiconOf(almanac, edition);
  if ("make" in request) return makeBoards(lexicon, request.make, request.seed);
  if ("solve" in request) return solve(lexicon, request.solve, request.board);
  return deal(lexicon, request.practice, request.seed);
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
