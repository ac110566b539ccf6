/** What a page and its dealing worker say to each other. */
import type { DailyId, Game, Kind, Puzzle } from "../../play/puzzle.ts";

export type Order =
  | { readonly daily: DailyId }
  | { readonly deal: Kind; readonly seed: string }
  | { readonly solve: Game; readonly board: string };

/** The first message is the packed lexicon. Each later one is an order, with a port for its reply. */
export type ToDealer = string | Order;

export type Reply = { readonly puzzle: Puzzle } | { readonly refusal: string };
