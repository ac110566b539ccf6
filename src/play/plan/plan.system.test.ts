import { describe, expect, test } from "vitest";
import { addDays } from "../../core/day.ts";
import { ENGLISH } from "../../languages/en/tiles.ts";
import { built } from "../../testing/built.ts";
import { goalWords } from "../game.ts";
import { dailyName } from "../puzzle.ts";

const { buildLexicon, dailyOf, familiarWords, firstOpenDay, idOfLine, loadLexicon } = built;
const { planCalendar, printCalendar, readCalendar } = built;

const words = familiarWords(await loadLexicon());
const { almanac: unplanned } = buildLexicon(words);
const days = { from: "2026-01-03", to: "2026-01-10" };
const first = await planCalendar(unplanned, days);
const calendar = first.calendar();
const almanac = { ...unplanned, calendar };
const lines = readCalendar(ENGLISH, calendar);
const open = lines.filter(({ day }) => day >= days.from);
const puzzleOf = (line) => dailyOf(almanac, idOfLine(line));
const without = (word) => ({ ...buildLexicon(words.filter((other) => other !== word)).almanac, calendar });
const namesOf = (some) => some.map((line) => dailyName(idOfLine(line)));
const plannedIn = async (changed, brief = {}) =>
  (await planCalendar(changed, { ...days, ...brief })).planned();
const withLines = (...changed) => ({ ...almanac, calendar: printCalendar([...lines, ...changed]) });

describe("the planner", () => {
  test("fills every day, and planning again changes nothing", async () => {
    expect([first.planned().length, lines.length]).toEqual([60, 60]);
    const again = await planCalendar(almanac, days);
    expect([again.calendar(), again.planned()]).toEqual([calendar, []]);
  });

  test("gives a day that may no longer change the puzzle that the dealer gave", () => {
    for (const line of lines.filter(({ day }) => day < days.from))
      expect(puzzleOf(line)).toEqual(dailyOf(unplanned, idOfLine(line)));
  });

  test("leaves the next 14 days alone, wherever on Earth the day is", () => {
    expect(firstOpenDay(Date.parse("2027-01-01T09:59Z"))).toBe("2027-01-16");
    expect(firstOpenDay(Date.parse("2027-01-01T10:00Z"))).toBe("2027-01-17");
  });

  test("goes on from where a run was stopped", async () => {
    const thinned = { ...almanac, calendar: printCalendar(lines.slice(0, -4)) };
    let soFar = "";
    const onProgress = (plan, left) => {
      soFar = plan.calendar();
      if (left === 1) throw new Error("stopped");
    };
    await expect(planCalendar(thinned, { ...days, onProgress })).rejects.toThrow("stopped");
    expect(await plannedIn({ ...almanac, calendar: soFar })).toHaveLength(1);
  });

  test("plans one line again by itself, unless its day is fixed", async () => {
    const again = namesOf([lines[0], open[9]]);
    const planned = await plannedIn(almanac, { again });
    expect(namesOf(planned)).toEqual(again.slice(1));
    const goals = goalWords(dailyOf(withLines(...planned), idOfLine(open[9])));
    expect(goalWords(puzzleOf(open[9])).filter((word) => goals.includes(word))).toEqual([]);
  });

  test("keeps a board that an editor wrote, and works out its notes", async () => {
    const bare = open.slice(0, 4).map(({ day, game, board }) => ({ day, game, board }));
    expect((await planCalendar(withLines(...bare), days)).calendar()).toBe(calendar);
  });

  test("plans a day again if its goals are those of an earlier one, or its level is not its weekday's", async () => {
    const [earlier, later] = open.filter(({ board }) => board.length === "abcde/".length * 5 - 1);
    expect(namesOf(await plannedIn(withLines({ ...earlier, day: later.day })))).toEqual(namesOf([later]));
    const [monday, tuesday] = open.filter(({ game, day }) => game === "cheatle" && day >= "2026-01-05");
    const swapped = withLines({ ...monday, day: tuesday.day }, { ...tuesday, day: monday.day });
    expect((await plannedIn(swapped)).map(({ day, level }) => [day, level])).toEqual([
      [monday.day, 1],
      [tuesday.day, 2],
    ]);
  });

  test.each(["cheatle", "griddle"])(
    "after a %s goal leaves the list, it plans only the days that this spoils",
    async (game) => {
      // Another word may step up for a goal, so this looks for one whose loss spoils its day.
      let [word, plan] = [];
      for (word of open.filter((line) => line.game === game).flatMap((line) => goalWords(puzzleOf(line)))) {
        plan = await planCalendar(without(word), days);
        if (plan.planned().length > 0) break;
      }
      const holding = lines.filter((line) => puzzleOf(line).words.some((entry) => entry.word === word));
      const changed = plan
        .calendar()
        .split("\n")
        .filter((text) => !calendar.includes(text));
      expect(changed.length).toBeGreaterThan(0);
      expect(changed).toHaveLength(plan.planned().length);
      expect(namesOf(holding)).toEqual(expect.arrayContaining(namesOf(plan.planned())));
      expect(await plannedIn({ ...without(word), calendar: plan.calendar() })).toEqual([]);
      expect(await plannedIn(without(word), { from: addDays(days.to, 1) })).toEqual([]);
    },
  );

  test("after a word that is on no board leaves the list, it plans nothing", async () => {
    expect(await plannedIn(without("extraordinary"))).toEqual([]);
  });

  test("gives a holiday its theme, at its weekday's level, and leaves the other days alone", async () => {
    const theme = {
      title: "A long way back",
      day: "2026-01-08",
      words: words.filter((word) => /^re.{4,5}$/.test(word)),
    };
    const [line, ...others] = await plannedIn(almanac, { themes: [theme] });
    const puzzle = dailyOf(withLines(line), idOfLine(line));
    expect([others, puzzle.day, puzzle.level]).toEqual([[], theme.day, 3]);
    expect(puzzle.theme).toEqual({
      title: theme.title,
      words: puzzle.top.filter((word) => theme.words.includes(word)),
    });
    expect(puzzle.theme.words.length).toBeGreaterThanOrEqual(3);
  });

  test("names the day and the theme that it cannot plan", async () => {
    const themes = [{ title: "Too few", day: "2026-01-08", words: ["cat", "dog", "hen"] }];
    await expect(plannedIn(almanac, { themes })).rejects.toThrow(
      /2026-01-08 lacks: 3 top words of the theme "Too few"/,
    );
  });
});
