/** Gives a site's languages their planned days and withdrawn words, and makes sure that the plan is of this site file. */
import { addDays } from "../../core/day.ts";
import { InputError } from "../../core/input-error.ts";
import { type Almanac, codeOf, type Offer, type Offers, offerIn } from "../../languages/almanac.ts";
import { almanacOf } from "../../languages/built-in.ts";
import {
  type Line,
  lastDayOf,
  lineOn,
  occasionsIn,
  printCalendar,
  readCalendar,
} from "../../play/calendar.ts";
import type { Kind } from "../../play/puzzle.ts";
import { type KeepOptions, withKeptDailies } from "../kept-dailies.ts";
import { say } from "../output.ts";
import type { SiteFile } from "../site-file/read.ts";
import { firstComingDay, hostDayOn, isPlannedAs, whyTooLate } from "./host-days.ts";
import { PlanFile } from "./plan-file.ts";
import { isAsPlanned, plannedAlmanac } from "./planned-list.ts";
import {
  copyOf,
  STAYS_A_GOAL,
  sentencesOn,
  spoiledDailies,
  unknownWords,
  withWithdrawn,
} from "./withdrawn.ts";

/** A host is told when their calendar has fewer days than this to run, and `plan` then lengthens it. */
export const DAYS_TO_RENEW = 60;
/** So many dates are being played somewhere on Earth at one time. */
const DAYS_IN_PLAY = 3;

export function withLines(almanac: Almanac, lines: readonly Line[]): Almanac {
  const [{ language }] = almanac.editions;
  return { ...almanac, calendar: printCalendar([...readCalendar(language, almanac.calendar), ...lines]) };
}

/** `kinds` are given for a whole site, which is also told of whatever `plan` should see to. */
export async function withSitesDays(
  offers: Offers,
  site: SiteFile,
  options: KeepOptions,
  kinds?: readonly Kind[],
): Promise<Offers> {
  const plan = await new PlanFile(site).read();
  const toPlan = `run \`wordgrid plan --site ${site.file}\``;
  const planned = (await Promise.all(offers.map((offer) => withPlan(offer, plan, toPlan)))) as [
    Offer,
    ...Offer[],
  ];
  checkDays(planned, site, plan, toPlan, Boolean(kinds));
  const all = (await withKeptDailies(planned, options, kinds)).map((offer) => withWithdrawn(offer, site));
  if (kinds) await warnOfChores(all, site, plan, "words" in offers[0], toPlan);
  return all as [Offer, ...Offer[]];
}

async function withPlan(offer: Offer, plan: PlanFile, toPlan: string): Promise<Offer> {
  const section = plan.sections.get(codeOf(offer));
  if (!section) return offer;
  const { list } = section;
  if ("words" in offer ? !list || !isAsPlanned(offer, list) : list)
    throw new InputError(`the word list is not the one that ${plan.file} was planned with: ${toPlan}`);
  const almanac = await almanacOf(offer);
  return withLines(
    list ? plannedAlmanac(almanac, list) : almanac,
    plan.linesIn(almanac.editions[0].language),
  );
}

/** A coming day that is not planned as the file has it is an error, as players would get another board for good. */
function checkDays(
  offers: Offers,
  site: SiteFile,
  plan: PlanFile,
  toPlan: string,
  isWholeSite: boolean,
): void {
  const first = firstComingDay();
  const dates = Object.keys(site.settings.days ?? {});
  // Without its plan, a day that has been played would get another board, and its results would be out of sight.
  const begun = dates.find((date) => date < first);
  if (begun && !plan.exists())
    throw site.mistake(
      ["days", begun],
      `${begun} has begun, but ${plan.file} is missing: put it back, or if there never was one, ${toPlan}`,
    );
  const withDays = [...plan.sections].flatMap(([code, { rows }]) => {
    const calendar = rows.map(({ text }) => `${text}\n`).join("");
    return occasionsIn(calendar).map((day) => ({ code, day }));
  });
  const dropped = withDays.find(({ day }) => day >= first && !dates.includes(day));
  if (dropped)
    throw new InputError(`${dropped.day} is in ${plan.file} but no longer in ${site.file}: ${toPlan}`);

  for (const date of dates) {
    // A day stays in the language that it was planned in, which a command for another language does not have.
    const code = withDays.find(({ day }) => day === date)?.code ?? codeOf(offers[0]);
    const offer = offerIn(offers, code);
    if (!offer && isWholeSite && date >= first)
      say(`${date} is planned in ${code}, which this site does not offer`);
    if (!offer) continue;
    const day = hostDayOn(site, offer.editions[0].language, date);
    const line = "calendar" in offer ? lineOn(offer.calendar, { game: "cheatle", day: date }) : undefined;
    const tooLate = whyTooLate(site, plan, day, line);
    if (tooLate) say(tooLate);
    else if (!isPlannedAs(day, line))
      throw site.mistake(
        ["days", date],
        `${date} ${line?.occasion ? "has changed since it was" : "has not been"} planned: ${toPlan}`,
      );
  }
}

async function warnOfChores(
  offers: readonly Offer[],
  site: SiteFile,
  plan: PlanFile,
  isOwnList: boolean,
  toPlan: string,
): Promise<void> {
  const first = firstComingDay();
  const withdraws = offers.some(({ editions }) => editions[0].withdrawn);
  const almanacs = withdraws ? await Promise.all(offers.map(copyOf)) : isOwnList ? (offers as Almanac[]) : [];
  for (const almanac of almanacs) {
    const last = lastDayOf(almanac.calendar) ?? "";
    const isTooSmallToPlan = !last && !withdraws && plan.sections.has(codeOf(almanac));
    if (last >= addDays(first, DAYS_TO_RENEW) || isTooSmallToPlan) continue;
    const risk = withdraws ? "may have a withdrawn word as a goal" : "may repeat a goal";
    say(
      `${last ? `days after ${last}` : "coming days"} are not planned in ${codeOf(almanac)}, and ${risk}: ${toPlan}`,
    );
  }
  if (!withdraws) return;
  const spoiled = almanacs.flatMap((almanac) => spoiledDailies(almanac, addDays(first, -DAYS_IN_PLAY)));
  const [begun, coming] = [
    spoiled.filter(({ id }) => id.day < first),
    spoiled.filter(({ id }) => id.day >= first),
  ];
  [
    ...unknownWords(site, almanacs),
    ...sentencesOn(begun, STAYS_A_GOAL),
    ...sentencesOn(coming, `To give those days other boards, ${toPlan}`),
  ].forEach(say);
}
