import { expect, test } from "vitest";
import { addDays, newestDay, parseDay, puzzleNumber, whyNoPuzzle } from "./day.ts";

test.each(["2026-02-30", "2026-13-01", "2027-02-29", "26-01-01", "2026-1-1", "today", "", "2026-01-01\n"])(
  "%j is not a date",
  (text) => expect(() => parseDay(text)).toThrow("is not a date"),
);

test("puzzles are numbered from 2026-01-01, across a leap day", () => {
  expect(["2026-01-01", "2026-12-25", "2028-03-01"].map(puzzleNumber)).toEqual([1, 359, 791]);
  expect(addDays("2028-02-28", 1)).toBe("2028-02-29");
});

test("a date begins on Earth at 10:00 UTC the day before", () => {
  expect(newestDay(Date.parse("2026-06-09T09:59:59Z"))).toBe("2026-06-09");
  expect(newestDay(Date.parse("2026-06-09T10:00:00Z"))).toBe("2026-06-10");
  const now = Date.parse("2026-06-09T10:00:00Z");
  expect(whyNoPuzzle("2026-06-10", now)).toBeUndefined();
  expect(whyNoPuzzle("2026-06-11", now).message).toMatch("has not begun");
  expect(whyNoPuzzle("2025-12-31", now).message).toMatch("before puzzle 1");
});
