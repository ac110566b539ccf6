import type { Command } from "commander";
import { type Day, parseDay } from "../core/day.ts";
import { InputError } from "../core/input-error.ts";
import { plural } from "../core/text.ts";
import { type Almanac, codeOf } from "../languages/almanac.ts";
import { almanacOf } from "../languages/built-in.ts";
import { lastDayOf, lineOn } from "../play/calendar.ts";
import { dailyName, kindTitle } from "../play/puzzle.ts";
import { madePath } from "../protocol/made.ts";
import { firstComingDay, type HostDay, hostDayOn, whyTooLate } from "./days/host-days.ts";
import { LanguagePlan } from "./days/language-plan.ts";
import { PlanFile } from "./days/plan-file.ts";
import { STAYS_A_GOAL, sentencesOn, unknownWords } from "./days/withdrawn.ts";
import { type KeepOptions, keepOption } from "./kept-dailies.ts";
import { addCommand, type LexiconOptions, SITE_LANGUAGES, siteOffers } from "./lexicon-options.ts";
import { say, write } from "./output.ts";
import { threadsOption } from "./threads.ts";

interface PlanOptions extends LexiconOptions, KeepOptions {
  readonly to?: Day;
  readonly threads?: number;
}

const MOST_YEARS_AHEAD = 10;

const EXAMPLES = `
  wordgrid plan --site site.yaml
  wordgrid plan --site site.yaml --to 2028-12-31`;

export function addPlan(program: Command): void {
  addCommand(
    program,
    "plan",
    "lay out your own days, and a calendar for your own list",
    EXAMPLES,
    SITE_LANGUAGES,
  )
    .option(
      "--to <YYYY-MM-DD>",
      "the calendar's last day (default: a year ahead, for your own list)",
      parseDay,
    )
    .addOption(keepOption())
    .addOption(threadsOption())
    .action(planSite);
}

async function planSite({ site, keepDailies, to, threads, ...lists }: PlanOptions): Promise<void> {
  if (!site)
    throw new InputError(
      "name the site file, as in --site site.yaml. If you have none, `wordgrid init` writes one",
    );
  if (to && Number.parseInt(to, 10) > Number.parseInt(firstComingDay(), 10) + MOST_YEARS_AHEAD)
    throw new InputError(`--to may be up to ${MOST_YEARS_AHEAD} years ahead`);
  const { offers, kinds } = await siteOffers(lists);
  const [{ language }] = offers[0].editions;
  const days = Object.keys(site.settings.days ?? {})
    .sort()
    .map((day) => hostDayOn(site, language, day));
  const file = await new PlanFile(site).read();
  const before = file.print();

  const planning = { site, file, kinds, keepDailies, to, threads };
  const almanacs: Almanac[] = [];
  for (const offer of offers) {
    const plan = await new LanguagePlan(await almanacOf(offer), "words" in offer, planning).open();
    await planLanguage(plan, offer === offers[0] ? days : []);
    almanacs.push(plan.almanac);
  }
  // Even an empty plan shows other commands that none has been lost.
  if (days.length > 0) file.save();
  unknownWords(site, almanacs).forEach(say);

  const late = days.flatMap((day) => {
    const lines = almanacs.map(({ calendar }) => lineOn(calendar, { game: "cheatle", day: day.day }));
    const line = lines.find((each) => each?.occasion);
    const reason = whyTooLate(site, file, day, line);
    return reason ? [{ reason, isLost: !line }] : [];
  });
  // A day that will never be played is an error, but only after all else has been planned.
  const lost = late.findLast(({ isLost }) => isLost);
  if (file.print() !== before)
    await write(
      `Wrote ${file.file}. Keep it beside the site file, and restart the server or export again now.\n`,
    );
  else if (!lost) await write("Nothing needed planning.\n");
  for (const each of late) if (each !== lost) say(each.reason);
  if (lost) throw new InputError(lost.reason);
}

async function planLanguage(plan: LanguagePlan, days: readonly HostDay[]): Promise<void> {
  const tell = (lines: readonly string[]): Promise<void> => write(lines.map((line) => `${line}.\n`).join(""));
  const layouts = plan.layoutsFor(days);
  await plan.pinBegunDays();
  if (await plan.takeNewWords())
    await tell([
      `The word list has changed. Dailies use it from ${plan.from}, and earlier days keep their words and standings`,
    ]);
  const dropped = await plan.layOut(days, layouts);
  await tell(dropped.map((day) => `${day} is no longer a day of your own`));
  for (const day of days) if (day.day >= plan.from) await write(previewOf(plan.almanac, day));

  const spoiled = plan.spoiled();
  const coming = spoiled.filter(({ id }) => id.day >= plan.from);
  const planned = await plan.fillCalendar(coming);
  const left = plan.spoiled().filter(({ id }) => id.day >= plan.from);
  const mended = coming.filter(({ id }) => !left.some((each) => dailyName(each.id) === dailyName(id)));
  await tell([
    ...sentencesOn(
      spoiled.filter(({ id }) => id.day < plan.from),
      STAYS_A_GOAL,
    ),
    ...sentencesOn(mended, "Each has been given another board"),
    ...sentencesOn(left, "The word list makes no board without it"),
  ]);
  const undone = plan.kindsLeftToDealer().map(kindTitle).join(", ");
  if (undone) say(`the word list is too small to plan these, so their goals may repeat: ${undone}`);
  if (planned.length > mended.length)
    await tell([
      `Planned ${plural(planned.length, "puzzle")}. The calendar runs to ${lastDayOf(plan.almanac.calendar)}`,
    ]);
}

/** No page opens a day before it begins, so a host tries its board as a made puzzle. */
function previewOf(almanac: Almanac, { day, title, message, spellings }: HostDay): string {
  const { board = "", occasion } = lineOn(almanac.calendar, { game: "cheatle", day }) ?? {};
  const top = occasion?.goals ?? [];
  const boards = [{ board, top, clues: [], spellings: top.map((word, place) => spellings[place] ?? word) }];
  const path = madePath({ language: codeOf(almanac), title, message, seconds: 0, boards });
  return `${title ? `${day} ${title}` : day}\n  Top words: ${boards[0]?.spellings.join(", ")}\n  Try it while \`wordgrid serve\` runs: http://127.0.0.1:8080/${path}\n`;
}
