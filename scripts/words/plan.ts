/** Plans a language's calendar. docs/calendar.md has the rules. */
import { Command } from "commander";
import { startProgress } from "../../src/cli/output.ts";
import { planInThreads } from "../../src/cli/plan-task.ts";
import { threadsOption } from "../../src/cli/threads.ts";
import { addDays, type Day, parseDay } from "../../src/core/day.ts";
import { plural } from "../../src/core/text.ts";
import { lexiconOf } from "../../src/languages/almanac.ts";
import { newestOf } from "../../src/languages/editions.ts";
import { idOfLine, lastDayOf, readCalendar } from "../../src/play/calendar.ts";
import { dailyOf } from "../../src/play/daily.ts";
import { figuresOf } from "../../src/play/plan/figures.ts";
import { firstOpenDay, type Plan } from "../../src/play/plan/plan.ts";
import { dailyName } from "../../src/play/puzzle.ts";
import { parseComingDay, run } from "./command.ts";
import { LanguageFolder } from "./language-folder.ts";

const DAYS_OF_A_FIRST_PLAN = 365;
const SAVE_EVERY_MS = 2000;

interface Options {
  readonly from: Day;
  readonly to?: Day;
  readonly again?: string[];
  readonly threads?: number;
}

await run(
  new Command("npm run plan --")
    .argument("<code>", "the language")
    .option("--from <day>", "the first day that may change", parseComingDay, firstOpenDay(Date.now()))
    .option("--to <day>", "plan on to this day (default: the calendar's last)", parseDay)
    .option("--again <dailies...>", "plan these again, such as cheatle/2027-06-01 or griddle/5/2027-06-01")
    .addOption(threadsOption())
    .action(planLanguage),
);

async function planLanguage(code: string, { from, to, again = [], threads }: Options): Promise<void> {
  const folder = new LanguageFolder(code);
  const almanac = await folder.almanac();
  const { language, firstDay } = newestOf(almanac.editions);
  const open = readCalendar(language, almanac.calendar).filter(({ day }) => day >= from && day >= firstDay);
  const stray = again.find((name) => !open.some((line) => dailyName(idOfLine(line)) === name));
  if (stray)
    throw new Error(
      `${stray} names no line that may still change. The first day that may is ${[from, firstDay].sort()[1]}.`,
    );
  const last =
    [to, lastDayOf(almanac.calendar)].filter(Boolean).sort().at(-1) ?? addDays(from, DAYS_OF_A_FIRST_PLAN);

  let progress: ReturnType<typeof startProgress> | undefined;
  let wasLeft: number | undefined;
  let savedAt = performance.now();
  let soFar: Plan | undefined;
  const save = (): void => {
    if (soFar) folder.writeCalendar(soFar.calendar());
    savedAt = performance.now();
  };
  const onProgress = (plan: Plan, left: number): void => {
    progress ??= startProgress("Planning", left + 1);
    progress.step((wasLeft ?? left + 1) - left);
    wasLeft = left;
    soFar = plan;
    if (performance.now() > savedAt + SAVE_EVERY_MS) save();
  };
  try {
    soFar = await planInThreads(
      almanac,
      { from, to: last, again, themes: await folder.themes(), onProgress },
      threads,
    );
  } finally {
    save();
    progress?.end();
  }
  const planned = { ...almanac, calendar: soFar.calendar() };
  console.log(`Planned ${plural(soFar.planned().length, "puzzle")}. The calendar runs to ${last}.`);
  if (soFar.planned().length > 0)
    console.log(
      figuresOf(
        lexiconOf(almanac),
        soFar.planned().map((line) => dailyOf(planned, idOfLine(line))),
      ),
    );
}
