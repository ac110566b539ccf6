/** Gives the server's features their dailies, which are made once in the dealer's thread and kept in bounded caches. */
import { LRUCache } from "lru-cache";
import { type Day, parseDay, whyNoPuzzle } from "../../core/day.ts";
import { type Offer, type Offers, offerIn } from "../../languages/almanac.ts";
import { calendarOf } from "../../languages/built-in.ts";
import { type Edition, editionOn } from "../../languages/editions.ts";
import { DEFAULT_LANGUAGE, type Language } from "../../lexicon/language.ts";
import { lineOn } from "../../play/calendar.ts";
import {
  type Daily,
  type DailyId,
  dailyName,
  featuredSize,
  KINDS,
  kindAt,
  languagePrefix,
  resultsNameOf,
  sizeOf,
} from "../../play/puzzle.ts";
import type { NotedBoard } from "../../play/record.ts";
import { relist } from "../../play/unlisted.ts";
import { type Payload, payloadCache } from "../http/payloads.ts";
import { Problem } from "../http/problem.ts";
import type { DealQueue } from "./queue.ts";

/** The caches hold some months of every daily. */
const CACHE_BYTES = 4_000_000;
const BOARDS_KEPT = 4000;
/** A daily never changes, but its path does not name the lexicon, which a host may swap. */
const CACHE_CONTROL = "public, max-age=86400, stale-if-error=604800";

/** Node's response is a caller. A daily is not dealt if all of its callers have hung up before its turn. */
export interface Caller {
  readonly closed: boolean;
}

/** `payload`, `puzzle` and `edition` take only the site's languages. A date that may not be seen yet is a `Problem`. */
export interface Dailies {
  readonly languages: readonly Language[];
  payload(id: DailyId, caller?: Caller): Promise<Payload>;
  /** Gives the whole puzzle, withdrawn words and all, as results are judged by it. */
  puzzle(id: DailyId, caller?: Caller): Promise<Daily>;
  edition(id: DailyId): Edition;
  /** Gives the name that a daily's results are stored under, if the site has that daily. It may deal, so call it outside any transaction. */
  resultsName(id: DailyId): Promise<string | undefined>;
}

export function cachedDailies(offers: Offers, queue: DealQueue): Dailies {
  const cache = payloadCache(CACHE_BYTES);
  const keyOf = (id: DailyId): string => languagePrefix(id.language) + dailyName(id);
  const callers = new Map<string, Caller[]>();
  const payload: Dailies["payload"] = (id, caller = { closed: false }) => {
    const key = keyOf(id);
    callers.get(key)?.push(caller);
    // Only a miss checks the date, as a date that was good once stays good.
    return cache(key, async () => {
      const reason = whyNoPuzzle(parseDay(id.day), Date.now());
      if (reason) throw new Problem(404, reason.message);
      const waiting = [caller];
      callers.set(key, waiting);
      const reply = await queue
        .deal({ language: id.language, id }, () => waiting.some(({ closed }) => !closed))
        .finally(() => callers.delete(key));
      if ("refusal" in reply) throw new Problem(404, reply.refusal);
      const body = new TextEncoder().encode(reply.json);
      return { body, type: "application/json", cacheControl: CACHE_CONTROL };
    });
  };
  const puzzle: Dailies["puzzle"] = async (id, caller) =>
    relist(JSON.parse(new TextDecoder().decode((await payload(id, caller)).body)) as Daily);
  const edition: Dailies["edition"] = (id) =>
    editionOn((offerIn(offers, id.language) as Offer).editions, id.day);

  // A board is empty where the word list makes no puzzle, which is the slowest thing to find out.
  const boards = new LRUCache<string, NotedBoard, { offer: Offer; id: DailyId }>({
    max: BOARDS_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: { offer, id } }) =>
      lineOn(await calendarOf(offer), id) ??
      puzzle(id).then(
        ({ board }) => ({ board }),
        (error: unknown) => (error instanceof Problem ? { board: "" } : Promise.reject(error)),
      ),
  });

  return {
    languages: offers.map(({ editions }) => editions[0].language),
    payload,
    puzzle,
    edition,
    async resultsName(id) {
      const offer = offerIn(offers, id.language);
      if (!offer || whyNoPuzzle(id.day, Date.now())) return undefined;
      const noted = await boards.forceFetch(keyOf(id), { context: { offer, id } });
      const { number, lexicon } = edition(id);
      return noted.board ? resultsNameOf(id, { ...noted, lexicon, edition: number }) : undefined;
    },
  };
}

/** A daily's results are stored under `puzzle`, which is empty if the site does not have that daily. */
export interface NamedDaily {
  readonly id: DailyId;
  readonly puzzle: string;
}

/** Lists every daily of some days, by day and then by kind. It may deal, so call it outside any transaction. */
export async function dailiesOn(dailies: Dailies, days: readonly Day[]): Promise<NamedDaily[]> {
  const ids = days.flatMap((day) =>
    dailies.languages.flatMap(({ code }) => KINDS.map((kind) => ({ ...kind, day, language: code }))),
  );
  return Promise.all(ids.map(async (id) => ({ id, puzzle: (await dailies.resultsName(id)) ?? "" })));
}

/** Finds the day in the name that a daily's results are stored under. */
export function dayInName(puzzle: string): Day | undefined {
  return /\d{4}-\d\d-\d\d/.exec(puzzle)?.[0];
}

/** Reads which daily a name of results stands for, on whichever board. */
export function idInName(puzzle: string): DailyId | undefined {
  const [, language = DEFAULT_LANGUAGE, name, day = ""] =
    /\/(?:([a-z]{2,3})\/)?([a-z]+(?:\/\d)?\/(\d{4}-\d\d-\d\d))/.exec(puzzle) ?? [];
  const kind = KINDS.find((each) => dailyName({ ...each, day }) === name);
  return kind && { ...kind, day, language };
}

/** Gives the daily whose results have this name, unless the site no longer has it. Call it outside any transaction. */
export async function dailyNamed(dailies: Dailies, name: string): Promise<Daily | undefined> {
  const id = idInName(name);
  return id && (await dailies.resultsName(id)) === name ? dailies.puzzle(id) : undefined;
}

/** Where a day has a featured size, and the site's words make a puzzle of it, the other sizes are extras. */
export async function isExtra(dailies: Dailies, id: DailyId): Promise<boolean> {
  const size = featuredSize(id.game, id.day, dailies.edition(id).number);
  if (size === undefined || size === sizeOf(id)) return false;
  return (await dailies.resultsName({ ...id, ...kindAt(id.game, size) })) !== undefined;
}
