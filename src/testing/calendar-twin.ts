/** Checks the promises that a calendar makes across its days, slowly and plainly. It shares no code with the planner. */
import type { Daily } from "../index.ts";
import { built } from "./built.ts";
import { cheatleJudge, griddleJudge, type Lists } from "./promise-twin.ts";

const LEVELS_FROM_SUNDAY = [3, 1, 2, 3, 3, 4, 5];
const SIZES_FROM_SUNDAY = [7, 4, 4, 5, 5, 6, 6];

export function weekdayFromSunday({ day }: Daily): number {
  return new Date(day).getUTCDay();
}

export function sizeOfDaily({ board }: Daily): number {
  return board.split("/").length;
}

export function goalsOf(daily: Daily): string[] {
  if (daily.game === "cheatle") return [...daily.top];
  return daily.words
    .filter(({ score }) => score === daily.high || score === daily.low)
    .map(({ word }) => word);
}

/** Every daily of a language's calendar, with as many of edition 1 as its goals must keep clear of. */
export async function plannedDailies(code: string): Promise<Daily[]> {
  const lexicon = await built.loadLexicon(code);
  const lines = built.readCalendar(lexicon.language, lexicon.almanac.calendar);
  return lines
    .filter(({ day }) => day >= "2026-07")
    .map((line) => built.daily(lexicon, built.idOfLine(line)));
}

/** Gives a line for each promise that one of the dailies breaks by itself. */
export function faultsOfDays(lists: Lists, dailies: readonly Daily[]): string[] {
  const judges = { cheatle: cheatleJudge(lists), griddle: griddleJudge(lists) };
  return dailies.flatMap((daily) => {
    const { scores, broken } = judges[daily.game](daily);
    const isSolved =
      daily.words.length === Object.keys(scores).length &&
      daily.words.every(({ word, score }) => scores[word] === score);
    return [...broken, ...(isSolved ? [] : ["scores"])].map(
      (promise) => `${daily.day} ${daily.board}: ${promise}`,
    );
  });
}

/** Gives a line for each promise that one of the dailies, from edition 2 on, breaks by its date or its neighbours. */
export function faultsAcrossDays(dailies: readonly Daily[], everySunday: boolean): string[] {
  const kinds = new Map<string, (Daily & { goals: string[]; initials: string[] })[]>();
  for (const daily of dailies) {
    const highest = daily.game === "griddle" ? daily.words.filter(({ score }) => score === daily.high) : [];
    const key = daily.game + sizeOfDaily(daily);
    kinds.set(key, [
      ...(kinds.get(key) ?? []),
      { ...daily, goals: goalsOf(daily), initials: highest.map(({ word }) => word.charAt(0)) },
    ]);
  }
  return [...kinds.values()].flatMap((days) =>
    days.flatMap((daily, place) => {
      if (daily.edition === 1) return [];
      const before = (count: number): typeof days => days.slice(Math.max(0, place - count), place);
      const freshDays = daily.game === "cheatle" ? 180 : sizeOfDaily(daily) === 3 ? 21 : 90;
      const weekday = weekdayFromSunday(daily);
      const promises: Record<string, boolean> = {
        unbroken: place === 0 || days[place - 1]?.number === daily.number - 1,
        fresh: !before(freshDays).some(({ goals }) => goals.some((goal) => daily.goals.includes(goal))),
        initial: daily.initials.every(
          (letter) => before(45).filter(({ initials }) => initials.includes(letter)).length < 10,
        ),
      };
      if (daily.game === "griddle")
        promises.featured = Boolean(daily.featured) === (sizeOfDaily(daily) === SIZES_FROM_SUNDAY[weekday]);
      else {
        const { theme, level, top } = daily;
        const isLastOfMonth = new Date(Date.parse(daily.day) + 7 * 864e5).getUTCDate() <= 7;
        const titles = before(364).map((other) => other.game === "cheatle" && other.theme?.title);
        const bareTitle = theme?.title.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "") ?? "";
        promises.climb = level === LEVELS_FROM_SUNDAY[weekday] || (weekday === 0 && theme !== undefined);
        promises.themed = theme !== undefined || weekday > 0 || !(everySunday || isLastOfMonth);
        promises.theme =
          !theme || (theme.words.length >= 3 && theme.words.every((word) => top.includes(word)));
        promises.title =
          !theme || (!titles.includes(theme.title) && !top.some((word) => bareTitle.includes(word)));
      }
      return Object.keys(promises).flatMap((name) =>
        promises[name] ? [] : `${daily.day} ${daily.board}: ${name}`,
      );
    }),
  );
}
