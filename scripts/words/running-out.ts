import { addDays, type Day } from "../../src/core/day.ts";
import { lastDayOf } from "../../src/play/calendar.ts";

const HALF_A_YEAR = 183;

/** Gives a reminder if a calendar ends within six months. Its end is no fault, as the dealer takes over. */
export function runningOut(code: string, calendar: string, today: Day): string | undefined {
  const last = lastDayOf(calendar) ?? today;
  if (last >= addDays(today, HALF_A_YEAR)) return undefined;
  const to = `${Number([last, today].sort()[1]?.slice(0, 4)) + 1}-12-31`;
  return `The calendar of ${code} ends on ${last}, in under six months. Plan more: npm run plan -- ${code} --to ${to}`;
}
