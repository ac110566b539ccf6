/** Gets a puzzle from a file if there is one, and otherwise has it dealt here. Both give the same board. */
import { host } from "#host";
import { InputError } from "../../core/input-error.ts";
import { type Daily, type DailyId, dailyName, EDITION, idOf, type Puzzle } from "../../play/puzzle.ts";
import { config } from "../host/config.ts";
import type { Order, Reply, ToDealer } from "../workers/orders.ts";
import { NEEDS_UPDATE } from "./wanted.ts";

/** After this, the page starts to deal as well, and takes whichever puzzle comes first. */
const SLOW_SERVER_MS = 1500;

export function loadPuzzle(order: Order): Promise<Puzzle> {
  if (!("daily" in order)) return askDealer(order);
  return new Promise((resolve, reject) => {
    let dealt: Promise<Puzzle> | undefined;
    const dealHere = (): Promise<Puzzle> => (dealt ??= askDealer(order));
    const slow = setTimeout(() => dealHere().then(resolve, () => {}), SLOW_SERVER_MS);
    fetchDaily(order.daily)
      .finally(() => clearTimeout(slow))
      .then((puzzle) => puzzle ?? dealHere())
      .then(resolve, reject);
  });
}

async function fetchDaily(id: DailyId): Promise<Daily | undefined> {
  for (const url of host.dailyUrls(id)) {
    const found: Partial<Daily> | null = await fetch(url, { signal: AbortSignal.timeout(20_000) })
      .then((response) => response.json())
      .catch(() => null);
    if ((found?.edition ?? 0) > EDITION) throw new InputError(NEEDS_UPDATE);
    // A cache or another server may answer for a different word list, and a broken one with anything.
    if (found?.lexicon !== config.lexicon || typeof found.board !== "string" || !Array.isArray(found.words))
      continue;
    if (dailyName(idOf(found as Daily)) === dailyName(id)) return found as Daily;
  }
  return undefined;
}

let dealer: Promise<Worker> | undefined;

async function startDealer(): Promise<Worker> {
  const packed: ToDealer = await host.packedLexicon();
  const worker = host.startDealer();
  worker.postMessage(packed);
  return worker;
}

async function askDealer(order: Order): Promise<Puzzle> {
  try {
    dealer ??= startDealer();
    const worker = await dealer;
    const reply = await new Promise<Reply>((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
      worker.addEventListener("error", reject);
      worker.postMessage(order, [port2]);
    });
    if ("refusal" in reply) throw new InputError(reply.refusal);
    return reply.puzzle;
  } catch (error) {
    if (error instanceof InputError) throw error;
    dealer = undefined;
    throw new InputError("the puzzle could not be loaded: check your connection and try again");
  }
}
