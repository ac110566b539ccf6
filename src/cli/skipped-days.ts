import type { Day } from "../core/day.ts";
import { NoPuzzle } from "../core/input-error.ts";
import { plural } from "../core/plural.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { daily } from "../play/daily.ts";
import { type Daily, type DailyId, kindTitle } from "../play/puzzle.ts";

export interface RangeDealer {
  /** Nothing, if the word list makes no such puzzle on that day. */
  deal(id: DailyId): Daily | undefined;
  /** One line for each kind of puzzle that had days skipped. */
  skipped(): string[];
}

const DAYS_NAMED = 3;

/** Deals many days. A thin word list may fail on some, and that must not stop the rest. */
export function rangeDealer(lexicon: Lexicon): RangeDealer {
  const failures = new Map<string, { readonly days: Day[]; readonly cause: string }>();
  return {
    deal(id) {
      try {
        return daily(lexicon, id);
      } catch (error) {
        if (!(error instanceof NoPuzzle)) throw error;
        const failure = failures.get(kindTitle(id)) ?? { days: [], cause: error.message };
        failure.days.push(id.day);
        failures.set(kindTitle(id), failure);
        return undefined;
      }
    },
    skipped: () =>
      Array.from(failures, ([title, { days, cause }]) => {
        const named = [...days.slice(0, DAYS_NAMED), ...(days.length > DAYS_NAMED ? ["…"] : [])].join(", ");
        return `skipped ${title} on ${plural(days.length, "day")} (${named}): ${cause}`;
      }),
  };
}
