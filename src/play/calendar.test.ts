import { expect, test } from "vitest";
import { ENGLISH } from "../languages/en/tiles.ts";
import { lastDayOf, lineOn, monthsOf, printCalendar, readCalendar } from "./calendar.ts";

const TEXT = `2026-01-31 cheatle cats/qite/beef/rnod level 2 theme quite,cats,beef Odds, ends & "level 3"
2026-01-31 griddle hbn/iea/twp par 4
2026-02-01 griddle cbd/aoe/trn
`;

test("a calendar is read, written and cut into months", () => {
  expect(printCalendar(readCalendar(ENGLISH, TEXT).reverse())).toBe(TEXT);
  expect([...monthsOf(TEXT)].map(([month, text]) => [month, text.split("\n").length - 1])).toEqual([
    ["2026-01", 2],
    ["2026-02", 1],
  ]);
  expect(lastDayOf(TEXT)).toBe("2026-02-01");
});

test("a daily's line is found by its day, game and size", () => {
  const day = "2026-01-31";
  expect([3, 4].map((size) => lineOn(TEXT, { game: "griddle", size, day }))).toEqual([
    { day, game: "griddle", board: "hbn/iea/twp", par: 4 },
    undefined,
  ]);
  expect(lineOn(TEXT, { game: "cheatle", day })).toMatchObject({
    level: 2,
    theme: { title: 'Odds, ends & "level 3"', words: ["quite", "cats", "beef"] },
  });
});

test.each([
  "2026-02-30 griddle hbn/iea/twp",
  "2026-03-01 cheatle hbn/iea/twp",
  "2026-03-01 griddle hbn/iea/tw",
  "2026-03-01 griddle HBN/iea/twp",
  "2026-03-01 boggle hbn/iea/twp",
  "2026-03-01 griddle hbn/iea/twp par 9",
  "2026-03-01 griddle hbn/iea/twp level 2",
  "2026-03-01 cheatle cats/qite/beef/rnod level 6",
  "2026-03-01 cheatle cats/qite/beef/rnod theme cats",
  "<!doctype html>",
])("the line %j is refused", (line) =>
  expect(() => readCalendar(ENGLISH, `${TEXT}${line}\n`)).toThrow(line.slice(0, 20)),
);

test("two lines for one daily are refused", () => {
  expect(() => readCalendar(ENGLISH, `${TEXT}2026-02-01 griddle hbn/iea/twp\n`)).toThrow(
    "two lines for griddle/3/2026-02-01",
  );
});
