import { type InputError, inputError, quote } from "./input-error.ts";

/** A day is a calendar date as YYYY-MM-DD, in no time zone. Days compare correctly as strings. */
export type Day = string;

export const FIRST_DAY: Day = "2026-01-01";
export const LAST_DAY: Day = "9999-12-31";

const DAY_MS = 86_400_000;
/** The Line Islands, where each date begins first, are at UTC+14. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;
/** Baker Island, where each date ends last, is at UTC−12. */
const LATEST_ZONE_MS = 12 * 3_600_000;

export function utcMidnight(day: Day): number {
  return Date.parse(`${day}T00:00:00Z`);
}

export function utcDay(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  if (typeof text !== "string" || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  // Every month has these, and a `Date` is slow when there are years of saves to check.
  if (/-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])/.test(text)) return true;
  const time = utcMidnight(text);
  // Some engines roll 30 February over into March, so the date must survive a round trip.
  return !Number.isNaN(time) && utcDay(time) === text;
}

export function parseDay(text: string): Day {
  if (!isDay(text))
    throw inputError(
      { code: "not-a-date", text },
      `${quote(text)} is not a date: write a real one as YYYY-MM-DD`,
    );
  return text;
}

export function addDays(day: Day, count: number): Day {
  return utcDay(utcMidnight(day) + count * DAY_MS);
}

/** Gives a number from 0 on Monday to 6 on Sunday. */
export function weekdayOf(day: Day): number {
  return (new Date(utcMidnight(day)).getUTCDay() + 6) % 7;
}

/** Gives the Monday on or before a date. */
export function mondayOf(day: Day): Day {
  return addDays(day, -weekdayOf(day));
}

/** Gives the year and month, such as `2027-01`, by which a site cuts a calendar into files. */
export function monthOf(day: Day): string {
  return day.slice(0, 7);
}

export function puzzleNumber(day: Day): number {
  return (utcMidnight(day) - utcMidnight(FIRST_DAY)) / DAY_MS + 1;
}

/** Gives a moment's date in the machine's own time zone. */
export function localDay(moment: Date): Day {
  return utcDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

/** Gives the newest date that has begun anywhere on Earth at `now`, in milliseconds since 1970. */
export function newestDay(now: number): Day {
  return utcDay(now + EARLIEST_ZONE_MS);
}

/** Gives the oldest date that has not ended everywhere on Earth at `now`. */
export function oldestDay(now: number): Day {
  return utcDay(now - LATEST_ZONE_MS);
}

/** Tells why a real date has no puzzle to show at `now`, or nothing if it has one. */
export function whyNoPuzzle(day: Day, now: number): InputError | undefined {
  if (day <= newestDay(now)) return whyTooEarly(day);
  return inputError({ code: "day-not-begun", day }, `${day} has not begun anywhere on Earth`);
}

export function whyTooEarly(day: Day): InputError | undefined {
  if (day >= FIRST_DAY) return undefined;
  return inputError(
    { code: "day-too-early", day, first: FIRST_DAY },
    `${day} is before puzzle 1, which is ${FIRST_DAY}`,
  );
}
