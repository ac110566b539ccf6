/** Reads from a game page's address which puzzle is wanted. */
import { type Day, parseDay, whyNoPuzzle } from "../../core/day.ts";
import { InputError, quote } from "../../core/input-error.ts";
import { parseSize } from "../../griddle/puzzle.ts";
import { parseBoard } from "../../play/board.ts";
import { EDITION, type Game, type Kind } from "../../play/puzzle.ts";
import { randomId } from "../storage/random-id.ts";
import type { Order } from "../workers/orders.ts";

export interface Defaults {
  readonly day: Day;
  readonly size: number;
}

export const NEEDS_UPDATE =
  "this puzzle is from a newer edition, so this copy of Wordgrid needs to be updated";

/** Throws an `InputError` that says what is wrong with the link. */
export function orderFor(game: Game, params: URLSearchParams, defaults: Defaults): Order {
  const edition = params.get("edition") ?? String(EDITION);
  if (!/^[1-9]\d*$/.test(edition)) throw new InputError(`${quote(edition)} is not an edition`);
  if (Number(edition) > EDITION) throw new InputError(NEEDS_UPDATE);

  const board = params.get("board");
  if (board !== null) return { solve: game, board: parseBoard(game, board) };

  const kind: Kind =
    game === "cheatle" ? { game } : { game, size: parseSize(params.get("size") ?? `${defaults.size}`) };
  if (params.has("practice")) return { deal: kind, seed: randomId() };

  const day = parseDay(params.get("day") ?? defaults.day);
  const reason = whyNoPuzzle(day, Date.now());
  if (reason) throw new InputError(reason);
  return { daily: { ...kind, day } };
}
