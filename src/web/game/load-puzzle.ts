/** Gets a puzzle from a file if there is one, and otherwise has it worked out here. Both give the same board. */
import { host } from "#host";
import { InputError } from "../../core/input-error.ts";
import { type Edition, newestOf } from "../../languages/editions.ts";
import { monthOf } from "../../play/calendar.ts";
import type { Puzzle } from "../../play/game.ts";
import { type Daily, type DailyId, dailyName, idOf } from "../../play/puzzle.ts";
import { editions, languageConfig } from "../host/config.ts";
import { forgetFiles, readText, readWords } from "../host/language-files.ts";
import { shellText } from "../messages/shell.ts";
import type { AnswerTo, PuzzleRequest, WorkerMessage, WorkerReply } from "../workers/requests.ts";

/** After this, the page starts to deal as well, and takes whichever puzzle comes first. */
const SLOW_SERVER_MS = 1500;

/** What this page has loaded, so that going back to a game needs no network. */
const loaded = new Map<string, Puzzle>();

export async function loadPuzzle(request: PuzzleRequest): Promise<Puzzle> {
  const key = JSON.stringify(request);
  const puzzle = loaded.get(key) ?? (await fetchOrDeal(request));
  loaded.set(key, puzzle);
  return puzzle;
}

function fetchOrDeal(request: PuzzleRequest): Promise<Puzzle> {
  if (!("daily" in request) || request.saved) return askWorker(request);
  return new Promise((resolve, reject) => {
    let dealt: Promise<Puzzle> | undefined;
    const dealHere = (): Promise<Puzzle> => (dealt ??= askWorker(request));
    const slow = setTimeout(() => dealHere().then(resolve, () => {}), SLOW_SERVER_MS);
    fetchDaily(request.daily, request.edition)
      .finally(() => clearTimeout(slow))
      .then((puzzle) => puzzle ?? dealHere())
      .then(resolve, reject);
  });
}

async function fetchDaily(id: DailyId, edition: Edition): Promise<Daily | undefined> {
  for (const url of host.dailyUrls(id)) {
    const found: Daily | null = await fetch(url, { signal: AbortSignal.timeout(20_000) })
      .then((response) => response.json())
      .catch(() => null);
    if ((found?.edition ?? 0) > newestOf(editions).number) throw new InputError(shellText.needsUpdate);
    // A cache or another server may answer for other words or another day. What names the right ones is our own file.
    const isOurs =
      found?.lexicon === edition.lexicon && found.edition === edition.number && found.game === id.game;
    if (isOurs && found.board && found.words && dailyName(idOf(found)) === dailyName(id)) return found;
  }
  return undefined;
}

let worker: Worker | undefined;

/** A page fetches only the month of the daily that it asks for. */
async function calendarFor(request: WorkerMessage["request"]): Promise<string> {
  const month = "daily" in request && !request.saved && monthOf(request.daily.day);
  return month && month <= languageConfig.lastMonth ? readText(`calendar-${month}`) : "";
}

export async function askWorker<Request extends WorkerMessage["request"]>(
  request: Request,
): Promise<AnswerTo<Request>> {
  let reply: WorkerReply;
  try {
    const [words, calendar] = await Promise.all([readWords(), calendarFor(request)]);
    reply = await new Promise<WorkerReply>((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<WorkerReply>) => resolve(data);
      worker ??= host.startPuzzleWorker();
      worker.addEventListener("error", reject);
      worker.postMessage({ request, editions, words, calendar } satisfies WorkerMessage, [port2]);
    });
  } catch {
    worker = undefined;
    throw new InputError(shellText.offline);
  }
  if ("answer" in reply) return reply.answer as AnswerTo<Request>;
  if (reply.fault) throw Object.assign(new InputError(reply.message), { fault: reply.fault });
  // Every mistake that a player can make has a fault, so this one is in a file that was fetched.
  forgetFiles();
  throw new InputError(shellText.offline);
}
