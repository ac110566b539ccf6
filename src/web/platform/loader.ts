/** The loader gets a puzzle from its file if there is one, and otherwise has a worker deal or solve it. Both give the same board. */
import { InputError } from "../../core/input-error.ts";
import { type Edition, newestOf } from "../../languages/editions.ts";
import { notesOf, type Puzzle, recordOf } from "../../play/game.ts";
import { type Daily, type DailyId, dailyName, idOf } from "../../play/puzzle.ts";
import { relist } from "../../play/unlisted.ts";
import type { FirstText } from "../messages/catalogue.ts";
import type { AnswerTo, PuzzleRequest } from "../workers/requests.ts";
import type { Dealer, WorkerRequest } from "./dealer.ts";
import type { Dictionary } from "./dictionary.ts";
import type { Site } from "./site.ts";

/** After this wait, the page starts to deal as well, and takes whichever puzzle comes first. */
const SLOW_SERVER_MS = 1500;

/** Each method rejects with an `InputError` that a player can read. */
export interface Loader {
  /** A puzzle is kept once it has loaded, so that going back to a game needs no network. */
  load(request: PuzzleRequest): Promise<Puzzle>;
  askWorker<Request extends WorkerRequest>(request: Request): Promise<AnswerTo<Request>>;
}

export function createLoader(site: Site, dictionary: Dictionary, text: FirstText): Loader {
  const loaded = new Map<string, Puzzle>();
  let dealer: Dealer | undefined;
  const loadDealer = (): Promise<Dealer | undefined> =>
    import("./dealer.ts").then(
      ({ createDealer }) => (dealer ??= createDealer(site, dictionary)),
      () => undefined,
    );
  const isOldCopy = async (): Promise<boolean | undefined> => (await loadDealer())?.isOldCopy();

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

  async function dealDaily(request: PuzzleRequest): Promise<Puzzle> {
    if (await isOldCopy()) giveUp();
    const puzzle = (await askWorker(request)) as Daily;
    return isStandIn(puzzle) ? giveUp() : puzzle;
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

  async function askWorker<Request extends WorkerRequest>(request: Request): Promise<AnswerTo<Request>> {
    return (await (await loadDealer())?.ask(request)) ?? giveUp();
  }

  function giveUp(): never {
    site.reloadIfUpdated();
    throw new InputError(text.shell.offline);
  }

  return { load, askWorker };
}
