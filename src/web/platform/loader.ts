/** The loader gets a puzzle from its file if there is one, and otherwise has a worker deal or solve it. Both give the same board. */
import { InputError } from "../../core/input-error.ts";
import { type Edition, newestOf } from "../../languages/editions.ts";
import { monthOf } from "../../play/calendar.ts";
import { notesOf, type Puzzle, recordOf } from "../../play/game.ts";
import { type Daily, type DailyId, dailyName, idOf } from "../../play/puzzle.ts";
import { relist } from "../../play/unlisted.ts";
import { hasMonth, textPath } from "../../protocol/site.ts";
import type { FirstText } from "../messages/catalogue.ts";
import type { AnswerTo, PuzzleRequest, WorkerMessage, WorkerReply } from "../workers/requests.ts";
import type { Dictionary } from "./dictionary.ts";
import type { Site } from "./site.ts";

/** After this wait, the page starts to deal as well, and takes whichever puzzle comes first. */
const SLOW_SERVER_MS = 1500;

type WorkerRequest = WorkerMessage["request"];

/** Each method rejects with an `InputError` that a player can read. */
export interface Loader {
  /** A puzzle is kept once it has loaded, so that going back to a game needs no network. */
  load(request: PuzzleRequest): Promise<Puzzle>;
  askWorker<Request extends WorkerRequest>(request: Request): Promise<AnswerTo<Request>>;
}

export function createLoader(site: Site, dictionary: Dictionary, text: FirstText): Loader {
  const loaded = new Map<string, Puzzle>();
  let worker: Worker | undefined;

  async function load(request: PuzzleRequest): Promise<Puzzle> {
    const key = JSON.stringify(request);
    const puzzle = loaded.get(key) ?? relist(await fetchOrDeal(request), dictionary.withdrawn);
    loaded.set(key, puzzle);
    return puzzle;
  }

  function fetchOrDeal(request: PuzzleRequest): Promise<Puzzle> {
    if (!("daily" in request) || request.saved) return askWorker(request);
    return new Promise((resolve, reject) => {
      let dealt: Promise<Puzzle> | undefined;
      const dealHere = (): Promise<Puzzle> => (dealt ??= dealDaily(request));
      const slow = setTimeout(() => dealHere().then(resolve, () => {}), SLOW_SERVER_MS);
      fetchDaily(request.daily, request.edition)
        .finally(() => clearTimeout(slow))
        .then((puzzle) => puzzle ?? dealHere())
        .then(resolve, reject);
    });
  }

  /** Tells whether a puzzle is an ordinary one, on a day that the host chose words for. */
  function isStandIn(puzzle: Daily): boolean {
    const isHosts = recordOf(puzzle).week.levels && dictionary.config.occasions?.includes(puzzle.day);
    return Boolean(isHosts && !notesOf(puzzle).occasion);
  }

  /** A host may change a day at short notice, and then a browser's copy of their site no longer knows which days are theirs. */
  async function isOldCopy(): Promise<boolean | undefined> {
    const { config, language } = dictionary;
    return config.occasions && site.isGone(textPath(site.config.version, language.code, "config"));
  }

  async function dealDaily(request: PuzzleRequest): Promise<Puzzle> {
    const puzzle = (await isOldCopy()) ? undefined : ((await askWorker(request)) as Daily);
    if (puzzle && !isStandIn(puzzle)) return puzzle;
    site.reloadIfUpdated();
    throw new InputError(text.shell.offline);
  }

  async function fetchDaily(id: DailyId, edition: Edition): Promise<Daily | undefined> {
    for (const url of site.dailyUrls(id)) {
      const found: Daily | null = await fetch(url, { signal: AbortSignal.timeout(20_000) })
        .then((response) => response.json())
        .catch(() => null);
      if ((found?.edition ?? 0) > newestOf(dictionary.editions).number)
        throw new InputError(text.shell.needsUpdate);
      // A cache or another server may answer for other words or another day, so the file must name the right ones.
      const isOurs =
        found?.lexicon === edition.lexicon && found.edition === edition.number && found.game === id.game;
      const isWhole = isOurs && found.board && found.words && dailyName(idOf(found)) === dailyName(id);
      if (isWhole && (!isStandIn(found) || (await isOldCopy()))) return found;
    }
    return undefined;
  }

  /** A page fetches only the month of the daily that it asks for. */
  async function calendarFor(request: WorkerRequest): Promise<string> {
    const month = "daily" in request && !request.saved && monthOf(request.daily.day);
    return month && hasMonth(dictionary.config, month) ? dictionary.readText(`calendar-${month}`) : "";
  }

  async function replyTo(request: WorkerRequest): Promise<WorkerReply> {
    const { editions } = dictionary;
    const [words, calendar] = await Promise.all([dictionary.readWords(), calendarFor(request)]);
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<WorkerReply>) => resolve(data);
      worker ??= site.startPuzzleWorker();
      worker.addEventListener("error", reject);
      worker.postMessage({ request, editions, words, calendar } satisfies WorkerMessage, [port2]);
    });
  }

  async function askWorker<Request extends WorkerRequest>(request: Request): Promise<AnswerTo<Request>> {
    const reply = await replyTo(request).catch(() => undefined);
    if (reply && "answer" in reply) return reply.answer as AnswerTo<Request>;
    if (reply?.fault) throw Object.assign(new InputError(reply.message), { fault: reply.fault });
    // Every mistake that a player can make has a fault, so this one is in a file that is missing or damaged.
    if (reply) dictionary.forgetFiles();
    else worker = undefined;
    site.reloadIfUpdated();
    throw new InputError(text.shell.offline);
  }

  return { load, askWorker };
}
