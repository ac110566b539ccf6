/** The planned days of the committed calendars. `npm run plan:check` does for every day what these do for a sample. */
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/core/random.ts";
import { BUILT_IN_CODES } from "../../src/languages/built-in.ts";
import { built, listsOf } from "../../src/testing/built.ts";
import {
  faultsAcrossDays,
  faultsOfDays,
  plannedDailies,
  weekdayFromSunday,
} from "../../src/testing/calendar-twin.ts";
import { secondOpinion } from "../../src/testing/second-opinion.ts";
import { easeIn } from "./ease.ts";
import { LanguageFolder } from "./language-folder.ts";
import { runningOut } from "./running-out.ts";

const languages = Object.fromEntries(
  await Promise.all(
    BUILT_IN_CODES.map(async (code) => {
      const [lexicon, all] = [await built.loadLexicon(code), await plannedDailies(code)];
      return [
        code,
        {
          lists: listsOf(lexicon),
          all,
          dailies: all.filter((daily) => daily.edition > 1 && daily.lexicon === lexicon.id),
        },
      ];
    }),
  ),
);

describe.each(BUILT_IN_CODES)("the calendar of %s", (code) => {
  const { lists, all, dailies } = languages[code];

  test("climbs each week, has its themes, and keeps its goals fresh", () => {
    expect(dailies.at(-1).day >= (code === "en" ? "2028-12-31" : "2027-12-31")).toBe(true);
    expect(faultsAcrossDays(all, code === "en")).toEqual([]);
  });

  test("keeps every promise of a single day, in a sample", () => {
    const random = seededRandom(code);
    const sample = dailies.filter(({ theme }) => random(theme ? 3 : 15) === 0);
    expect(sample.length).toBeGreaterThan(100);
    expect(faultsOfDays(lists, sample)).toEqual([]);
  });

  test("has each holiday's theme on its day, and marks exactly the top words that are in a theme's file", async () => {
    const themes = await new LanguageFolder(code).themes();
    const cheatles = dailies.filter(({ game }) => game === "cheatle");
    for (const { day, title } of themes.filter((theme) => theme.day))
      expect(cheatles.find((daily) => daily.day === day)?.theme?.title ?? title, day).toBe(title);
    for (const { top, theme } of cheatles.filter((daily) => daily.theme)) {
      const { words } = themes.find(({ title }) => title === theme.title);
      expect(theme.words, theme.title).toEqual(top.filter((word) => words.includes(word)));
    }
  });

  const ease = easeIn(lists);

  test("is harder on Saturday than on Monday, for a second simulated player", () => {
    const sample = dailies.filter((daily) => [1, 6].includes(weekdayFromSunday(daily)));
    const stars = secondOpinion(sample, ease, 2).stars();
    expect(stars[5]).toBeLessThan(stars[0]);
  });

  test("rewards reasoning in Griddle, for a second simulated player", () => {
    const { byReasoning, byAnyWords } = secondOpinion(dailies, ease, 2);
    expect(byReasoning()).toBeGreaterThanOrEqual(0.8);
    expect(byAnyWords()).toBeLessThanOrEqual(0.2);
  });
});

test("the twin of the calendar can find a fault", () => {
  const cheatles = languages.en.dailies.filter(({ game }) => game === "cheatle").slice(0, 14);
  const spoiled = (place, change) =>
    faultsAcrossDays(cheatles.with(place, { ...cheatles[place], ...change }), true).map(
      (fault) => fault.split(": ")[1],
    );
  expect(spoiled(1, { top: cheatles[0].top })).toEqual(["fresh"]);
  expect(spoiled(0, { level: 2 })).toEqual(["climb"]);
  expect(spoiled(6, { theme: undefined, level: 3 })).toEqual(["themed"]);
  expect(spoiled(13, { theme: { ...cheatles[13].theme, title: cheatles[6].theme.title } })).toEqual([
    "title",
  ]);
});

test("a calendar with under six months to run is named", () => {
  const calendar = "2027-12-30 griddle hbn/iea/twp\n2027-12-31 griddle hbn/iea/twp\n";
  expect(runningOut("es", calendar, "2027-06-30")).toBeUndefined();
  expect(runningOut("es", calendar, "2027-07-02")).toContain("npm run plan -- es --to 2028-12-31");
});
