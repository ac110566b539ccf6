/** Plans a language's calendar. docs/calendar.md has the rules. */
import { Command } from "commander";
import { addDays, type Day, parseDay } from "../../src/core/day.ts";
import { plural } from "../../src/core/text.ts";
import { readCalendar } from "../../src/play/calendar.ts";
import { firstOpenDay, planCalendar } from "../../src/play/plan.ts";
import { parseComingDay, run } from "./command.ts";
import { LanguageFolder } from "./language-folder.ts";

const DAYS_OF_A_FIRST_PLAN = 365;

await run(
  new Command("npm run plan --")
    .argument("<code>", "the language")
    .option("--from <day>", "the first day that may change", parseComingDay, firstOpenDay(Date.now()))
    .option("--to <day>", "plan on to this day (default: the calendar's last)", parseDay)
    .action(async (code: string, { from, to }: { from: Day; to?: Day }) => {
      const folder = new LanguageFolder(code);
      const almanac = await folder.almanac();
      const end = readCalendar(almanac.editions[0].language, almanac.calendar)
        .map(({ day }) => day)
        .sort()
        .at(-1);
      const last = [to, end].filter(Boolean).sort().at(-1) ?? addDays(from, DAYS_OF_A_FIRST_PLAN);
      const { calendar, planned } = planCalendar(almanac, from, last);
      for (const [text, year] of calendar.matchAll(/^(\d{4}).*\n(?:\1.*\n)*/gm))
        folder.write(`calendar/${year}.txt`, text);
      console.log(`Planned ${plural(planned.length, "puzzle")}. The calendar runs to ${last}.`);
    }),
);
