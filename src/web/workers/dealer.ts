/** Deals and solves away from the page's thread. */
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { unpackLexicon } from "../../lexicon/unpack.ts";
import { daily, deal } from "../../play/daily.ts";
import type { Puzzle } from "../../play/puzzle.ts";
import { solve } from "../../play/solve.ts";
import type { Order, Reply, ToDealer } from "./orders.ts";

let packed = "";
let lexicon: Lexicon | undefined;

function fill(order: Order): Puzzle {
  lexicon ??= unpackLexicon(packed);
  if ("daily" in order) return daily(lexicon, order.daily);
  return "deal" in order ? deal(lexicon, order.deal, order.seed) : solve(lexicon, order.solve, order.board);
}

function reply(order: Order): Reply {
  try {
    return { puzzle: fill(order) };
  } catch (error) {
    return { refusal: (error as Error).message };
  }
}

self.onmessage = ({ data, ports }: MessageEvent<ToDealer>): void => {
  if (typeof data === "string") packed = data;
  else ports[0]?.postMessage(reply(data));
};
