import type { Day } from "../core/day.ts";
import { InputError } from "../core/input-error.ts";
import { plural } from "../core/text.ts";
import { findEdition } from "../languages/editions.ts";
import { lexiconFor } from "../languages/load.ts";
import { dailyOf } from "../play/deal.ts";
import { type Daily, type DailyId, kindTitle } from "../play/puzzle.ts";
import type { SiteEditions } from "../site/languages.ts";

export interface DayRange {
  /** Nothing, if the word list makes no such puzzle on that day. */
  deal(id: DailyId): Promise<Daily | undefined>;
  /** One line for each kind of puzzle that had days skipped. */
  skipped(): string[];
}

const DAYS_NAMED = 3;

/** Deals many days, each in its own edition. A thin word list may fail on some, and that must not stop the rest. */
export function dayRange(editions: SiteEditions): DayRange {
  const failures = new Map<string, { readonly days: Day[]; readonly cause: string }>();
  return {
    async deal(id) {
      try {
        const edition = findEdition(editions, { language: editions[0].language.code, ...id }) ?? editions[0];
        return dailyOf(edition, await lexiconFor(edition), id);
      } catch (error) {
        if (!(error instanceof InputError && error.fault?.code === "no-puzzle")) throw error;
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
