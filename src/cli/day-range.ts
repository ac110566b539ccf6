import type { Day } from "../core/day.ts";
import { plural } from "../core/text.ts";
import { type DailyId, kindTitle } from "../play/puzzle.ts";
import dealTask, { type Dealing, type Dealt } from "./deal-task.ts";
import { runInOrder } from "./threads.ts";

export interface DayRange extends AsyncIterable<Dealt> {
  /** Gives one line for each kind of puzzle that had days skipped. */
  skipped(): string[];
}

const DAYS_NAMED = 3;

/** Deals each day's puzzles, in order. A thin word list may fail on some, and that must not stop the rest. */
export function dayRange(dealing: Dealing, days: Iterable<readonly DailyId[]>, threads?: number): DayRange {
  const failures = new Map<string, { readonly days: Day[]; readonly cause: string }>();
  const note = (id: DailyId, cause: string): void => {
    const failure = failures.get(kindTitle(id)) ?? { days: [], cause };
    failure.days.push(id.day);
    failures.set(kindTitle(id), failure);
  };
  return {
    async *[Symbol.asyncIterator]() {
      for await (const day of runInOrder(dealTask, dealing, days, threads)) {
        for (const dealt of day) {
          if (dealt.failure) note(dealt.id, dealt.failure);
          yield dealt;
        }
      }
    },
    skipped: () =>
      Array.from(failures, ([title, { days, cause }]) => {
        const named = [...days.slice(0, DAYS_NAMED), ...(days.length > DAYS_NAMED ? ["…"] : [])].join(", ");
        return `skipped ${title} on ${plural(days.length, "day")} (${named}): ${cause}`;
      }),
  };
}
