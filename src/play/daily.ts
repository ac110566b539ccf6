import { dealCheatle } from "../cheatle/deal.ts";
import { SIDE } from "../cheatle/puzzle.ts";
import { parseDay, puzzleNumber, whyTooEarly } from "../core/day.ts";
import { InputError } from "../core/input-error.ts";
import { dealGriddle } from "../griddle/deal.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import {
  type Daily,
  type DailyId,
  dailyName,
  EDITION,
  type Kind,
  type PuzzleOf,
  parseGame,
  sizeOf,
} from "./puzzle.ts";

/** A fresh puzzle that keeps a daily's promises. The same lexicon, kind and seed give the same one. */
export function deal<Of extends Kind>(lexicon: Lexicon, kind: Of, seed: string): PuzzleOf<Of> {
  if (parseGame(kind?.game) === "cheatle" && "size" in kind && (kind.size ?? SIDE) !== SIDE) {
    throw new InputError(`only Griddle has sizes: Cheatle is always ${SIDE}×${SIDE}`);
  }
  if (typeof seed !== "string") throw new InputError("the seed must be text");
  const puzzle =
    kind.game === "cheatle" ? dealCheatle(lexicon, seed) : dealGriddle(lexicon, sizeOf(kind), seed);
  return puzzle as PuzzleOf<Of>;
}

/** The puzzle of a date: the same on every machine, for good. */
export function daily<Of extends DailyId>(lexicon: Lexicon, id: Of): Daily<PuzzleOf<Of>> {
  const day = parseDay(id?.day);
  const tooEarly = whyTooEarly(day);
  if (tooEarly) throw new InputError(tooEarly);
  const puzzle = deal(lexicon, id, `${EDITION}/${dailyName(id)}`);
  const heading = { game: id.game, edition: EDITION, lexicon: lexicon.id, day, number: puzzleNumber(day) };
  return { ...heading, ...puzzle };
}
