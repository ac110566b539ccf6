import { describe, expect, test } from "vitest";
import { addDays } from "../core/day.ts";
import { ENGLISH } from "../languages/en/tiles.ts";
import { built } from "../testing/built.ts";
import { goalWords } from "./game.ts";
import { dailyName } from "./puzzle.ts";

const { boardOn, buildLexicon, dailyOf, familiarWords, firstOpenDay, idOfLine, loadLexicon, monthsOf } =
  built;
const { planCalendar, printCalendar, readCalendar } = built;

const words = familiarWords(await loadLexicon());
const { almanac: unplanned } = buildLexicon(words);
const [FROM, TO] = ["2026-01-03", "2026-01-12"];
const { calendar, planned } = planCalendar(unplanned, FROM, TO);
const almanac = { ...unplanned, calendar };
const lines = readCalendar(ENGLISH, calendar);
const puzzleOf = (line) => dailyOf(almanac, idOfLine(line));
const without = (word) => ({ ...buildLexicon(words.filter((other) => other !== word)).almanac, calendar });
const namesOf = (some) => some.map((line) => dailyName(idOfLine(line)));

describe("the planner", () => {
  test("fills every day, and planning again changes nothing", () => {
    expect([planned.length, lines.length]).toEqual([72, 72]);
    expect(planCalendar(almanac, FROM, TO)).toEqual({ calendar, planned: [] });
  });

  test("gives a day that may no longer change the board that the dealer gave", () => {
    for (const line of lines.filter(({ day }) => day < FROM))
      expect(line.board).toBe(dailyOf(unplanned, idOfLine(line)).board);
  });

  test("leaves the next 14 days alone, wherever on Earth the day is", () => {
    expect(firstOpenDay(Date.parse("2027-01-01T09:59Z"))).toBe("2027-01-16");
    expect(firstOpenDay(Date.parse("2027-01-01T10:00Z"))).toBe("2027-01-17");
  });

  test("plans a day again if its goals are those of an earlier one", () => {
    const [earlier, later] = lines.filter(({ day, game }) => game === "cheatle" && day >= FROM);
    const repeated = { ...almanac, calendar: printCalendar([...lines, { ...later, board: earlier.board }]) };
    expect(namesOf(planCalendar(repeated, FROM, TO).planned)).toEqual(namesOf([later]));
  });

  test.each(["cheatle", "griddle"])(
    "after a %s goal leaves the list, it plans only the days that this spoils",
    (game) => {
      // The first goal whose loss leaves its board breaking a promise. Another word may step up for some.
      const candidates = lines
        .filter((line) => line.game === game && line.day >= FROM)
        .flatMap((line) => goalWords(puzzleOf(line)));
      const word = candidates.find((goal) => planCalendar(without(goal), FROM, TO).planned.length > 0);
      const mended = without(word);
      const plan = planCalendar(mended, FROM, TO);
      const holding = lines.filter((line) => puzzleOf(line).words.some((entry) => entry.word === word));
      expect(namesOf(holding)).toEqual(expect.arrayContaining(namesOf(plan.planned)));
      expect(plan.calendar.split("\n").filter((text) => !calendar.includes(text))).toHaveLength(
        plan.planned.length,
      );
      expect(planCalendar({ ...mended, calendar: plan.calendar }, FROM, TO).planned).toEqual([]);
      expect(planCalendar(mended, addDays(TO, 1), TO).planned).toEqual([]);
    },
  );

  test("after a word that is on no board leaves the list, it plans nothing", () => {
    expect(planCalendar(without("extraordinary"), FROM, TO).planned).toEqual([]);
  });
});

describe("a calendar's text", () => {
  const TEXT =
    "2026-01-31 cheatle cats/qite/beef/rnod\n2026-01-31 griddle hbn/iea/twp\n2026-02-01 griddle cbd/aoe/trn\n";

  test("is read, written and cut into months", () => {
    expect(printCalendar(readCalendar(ENGLISH, TEXT).reverse())).toBe(TEXT);
    expect([...monthsOf(TEXT)].map(([month, text]) => [month, text.split("\n").length - 1])).toEqual([
      ["2026-01", 2],
      ["2026-02", 1],
    ]);
    const boardAt = (size) => boardOn(TEXT, { game: "griddle", size, day: "2026-01-31" });
    expect([boardAt(3), boardAt(4)]).toEqual(["hbn/iea/twp", undefined]);
  });

  test.each([
    "2026-02-30 griddle hbn/iea/twp",
    "2026-03-01 cheatle hbn/iea/twp",
    "2026-03-01 griddle hbn/iea/tw",
    "2026-03-01 griddle HBN/iea/twp",
    "2026-03-01 boggle hbn/iea/twp",
    "<!doctype html>",
  ])("refuses %j", (line) =>
    expect(() => readCalendar(ENGLISH, `${TEXT}${line}\n`)).toThrow(line.slice(0, 20)),
  );

  test("refuses two lines for one daily", () => {
    expect(() => readCalendar(ENGLISH, `${TEXT}2026-02-01 griddle hbn/iea/twp\n`)).toThrow(
      "two lines for griddle/3/2026-02-01",
    );
  });
});
