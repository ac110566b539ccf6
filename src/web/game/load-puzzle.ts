/** Gets a puzzle from a file if there is one, and otherwise has it dealt here. Both give the same board. */
import { host } from "#host";
import { InputError } from "../../core/input-error.ts";
import type { Edition } from "../../languages/editions.ts";
import type { Puzzle } from "../../play/game.ts";
import { type Daily, type DailyId, dailyName, idOf } from "../../play/puzzle.ts";
import { editionOn } from "../host/config.ts";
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
  if (!("daily" in request)) return askWorker(request);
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
    if ((found?.edition ?? 0) > editionOn(id.day).number) throw new InputError(shellText.needsUpdate);
    // A cache or another server may answer for other words or another day. What names the right ones is our own file.
    const isOurs =
      found?.lexicon === edition.lexicon && found.edition === edition.number && found.game === id.game;
    if (isOurs && found.board && found.words && dailyName(idOf(found)) === dailyName(id)) return found;
  }
  return undefined;
}

let worker: Worker | undefined;
const packedLexicons = new Map<string, string>();

export async function askWorker<Request extends WorkerMessage["request"]>(
  request: Request,
): Promise<AnswerTo<Request>> {
  const { lexicon } = request.edition;
  let reply: WorkerReply;
  try {
    const packed = packedLexicons.get(lexicon) ?? (await host.packedLexicon(lexicon));
    reply = await new Promise<WorkerReply>((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<WorkerReply>) => resolve(data);
      worker ??= host.startPuzzleWorker();
      worker.addEventListener("error", reject);
      worker.postMessage({ request, packed } satisfies WorkerMessage, [port2]);
    });
    if ("answer" in reply) packedLexicons.set(lexicon, packed);
  } catch {
    worker = undefined;
    throw new InputError(shellText.offline);
  }
  if ("answer" in reply) return reply.answer as AnswerTo<Request>;
  throw Object.assign(new InputError(reply.message), { fault: reply.fault });
}
