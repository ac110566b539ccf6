/** A host's plan never fails and never moves a good day: where their words fall short, it makes do. */
import { type Almanac, wholeLexiconOf } from "../../languages/almanac.ts";
import { editionOn, newestOf, withdrawnFrom } from "../../languages/editions.ts";
import type { Line } from "../calendar.ts";
import { solveNoted } from "../deal.ts";
import { goalWords } from "../game.ts";
import type { Ledger } from "./ledger.ts";
import type { Filled } from "./order.ts";

const SEARCHES_FOR_THE_LEVEL = 4;
/** After this many failures in a row, a kind's goals may return twice as soon. */
const FAILURES_BEFORE_EASING = 24;
/** A list that has had to ease once will mostly have to again, and each failure is a whole search. */
const FAILURES_BEFORE_EASING_AGAIN = 8;

/** Judges a search, and gives the line that it settled, nothing to search again, or "none" if the day must go without. */
export type Judge = (ledger: Ledger, filled: Filled, searches: number) => Line | "none" | undefined;

export function makingDo(almanac: Almanac): Judge {
  const withdrawn = withdrawnFrom(newestOf(almanac.editions));
  const patience = new Map<Ledger, { left: number; full: number }>();
  const solve = (line: Line, edition = newestOf(almanac.editions)) =>
    solveNoted(wholeLexiconOf(almanac, edition), line.game, line);
  // Only the newest words can be dealt from, but a coming day may still be in an earlier edition.
  const isSound = (line: Line): boolean => {
    const goals = goalWords(solve(line, editionOn(almanac.editions, line.day)));
    return !goals.some((goal) => withdrawn.has(goal)) && `${goals}` === `${goalWords(solve(line))}`;
  };

  return (ledger, { line, best = line }, searches) => {
    const { left, full } = patience.get(ledger) ?? {
      left: FAILURES_BEFORE_EASING,
      full: FAILURES_BEFORE_EASING,
    };
    const isSpent = ledger.freshDays === 0;
    const settled =
      best &&
      isSound(best) &&
      (isSpent
        ? ledger.settle(best.day, solve(best))
        : line && ledger.offer(line, false, searches > SEARCHES_FOR_THE_LEVEL));
    if (settled || left > 1) patience.set(ledger, { left: settled ? full : left - 1, full });
    else {
      ledger.ease();
      patience.set(ledger, { left: FAILURES_BEFORE_EASING_AGAIN, full: FAILURES_BEFORE_EASING_AGAIN });
    }
    return settled || (isSpent && searches > SEARCHES_FOR_THE_LEVEL ? "none" : undefined);
  };
}
