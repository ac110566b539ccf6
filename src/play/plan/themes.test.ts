import { expect, test } from "vitest";
import { addDays } from "../../core/day.ts";
import { FRENCH } from "../../languages/fr/tiles.ts";
import { chooseTheme, readThemes, themesFor } from "./themes.ts";

const TEXT =
  "# A comment.\n\nAu  boulot !\nélève Maître\nclasse\n\nÀ table\n2027-02-02\ncrêpe farine sucre\n";
const many = (count) => Array.from({ length: count }, (_, index) => ({ title: `${index}`, words: [] }));

test("a theme file gives titles, days and words in tiles, however its lines end", () => {
  for (const text of [TEXT, `\ufeff${TEXT.replaceAll("\n", " \r\n")}`])
    expect(readThemes(FRENCH, text)).toEqual([
      { title: "Au boulot !", words: ["eleve", "maitre", "classe"] },
      { title: "À table", day: "2027-02-02", words: ["crepe", "farine", "sucre"] },
    ]);
});

test.each([
  ["Les Crêpes\ncrêpe farine sucre", 'names its word "crepe"'],
  ["Seul", "has fewer than 3 words"],
  ["À table\npain beurre lait", "is there twice"],
  ["Trop tard\n2027-02-30\npain beurre lait", 'has "2027-02-30", which is neither a word nor a date'],
  ["Virgules\npain, beurre, lait", 'has "pain,", which is neither a word nor a date'],
])("the theme %j is refused", (block, cause) => {
  expect(() => readThemes(FRENCH, `${TEXT}\n${block}`)).toThrow(cause);
});

test("a year of themes fills every Sunday, and fewer fill the last of each month", () => {
  const january = Array.from({ length: 31 }, (_, offset) => addDays("2027-01-01", offset));
  const themedDates = (themes) =>
    january.filter((day) => themesFor(themes, day).length > 0).map((day) => Number(day.slice(8)));
  expect(themedDates(many(53))).toEqual([3, 10, 17, 24, 31]);
  expect(themedDates([...many(52), { title: "Holiday", day: "2027-01-06" }])).toEqual([6, 31]);
});

test("a theme comes back only when all have been used, and never within a year", () => {
  const used = new Map([
    ["2027-01-03", "0"],
    ["2027-06-06", "1"],
  ]);
  for (const seed of "abcdef") {
    expect(chooseTheme(many(3), used, "2029-01-07", seed).title).toBe("2");
    expect(chooseTheme(many(2), used, "2028-01-09", seed).title).toBe("0");
  }
  expect(() => chooseTheme(many(2), used, "2028-01-02", "")).toThrow("write more");
});
