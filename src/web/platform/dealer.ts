/** The dealer has a worker deal or solve in the page. Most visits need neither, so it is no part of a first load. */
import { monthOf } from "../../core/day.ts";
import { InputError } from "../../core/input-error.ts";
import { hasMonth } from "../../protocol/packs.ts";
import { textPath } from "../../protocol/site.ts";
import type { AnswerTo, WorkerMessage, WorkerReply } from "../workers/requests.ts";
import type { Dictionary } from "./dictionary.ts";
import type { Site } from "./site.ts";

export type WorkerRequest = WorkerMessage["request"];

export interface Dealer {
  /** Gives nothing if a file is missing or damaged, and throws an `InputError` for a player's mistake. */
  ask<Request extends WorkerRequest>(request: Request): Promise<AnswerTo<Request> | undefined>;
  /** A host may change a day at short notice, and then a browser's copy of their site no longer knows which days are theirs. */
  isOldCopy(): Promise<boolean>;
}

export function createDealer(site: Site, dictionary: Dictionary): Dealer {
  let worker: Worker | undefined;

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

  async function ask<Request extends WorkerRequest>(
    request: Request,
  ): Promise<AnswerTo<Request> | undefined> {
    const reply = await replyTo(request).catch(() => undefined);
    if (reply && "answer" in reply) return reply.answer as AnswerTo<Request>;
    if (reply?.fault) throw Object.assign(new InputError(reply.message), { fault: reply.fault });
    // Every mistake that a player can make has a fault, so this one is in a file that is missing or damaged.
    if (reply) dictionary.forgetFiles();
    else worker = undefined;
    return undefined;
  }

  async function isOldCopy(): Promise<boolean> {
    if (!dictionary.config.occasions || !site.offlineRoot) return false;
    const url = site.offlineRoot + textPath(site.config.version, dictionary.language.code, "config");
    // The service worker answers only GET, so this asks the host. With no answer, the copy is all that is known.
    const asked = fetch(url, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(20_000) });
    return (await asked.catch(() => undefined))?.status === 404;
  }

  return { ask, isOldCopy };
}
