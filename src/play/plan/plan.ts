/** The planner writes a calendar. Unlike the dealer, it sees the other days, and so keeps goals and themes fresh. */
import { addDays, type Day, newestDay } from "../../core/day.ts";
import { InputError } from "../../core/input-error.ts";
import { type Almanac, wholeLexiconOf } from "../../languages/almanac.ts";
import { newestOf, withdrawnFrom } from "../../languages/editions.ts";
import { idOfLine, type Line, lineOn, printCalendar, printLine, readCalendar } from "../calendar.ts";
import { dailyOf, seedOf } from "../daily.ts";
import { goalWords } from "../game.ts";
import { type DailyId, dailyName, KINDS, type Kind, kindTitle } from "../puzzle.ts";
import { Ledger } from "./ledger.ts";
import { makingDo } from "./making-do.ts";
import { type Filled, fillOrder, type Order } from "./order.ts";
import { chooseTheme, DAYS_BEFORE_REUSE, FEWEST_THEME_WORDS, type ThemeList } from "./themes.ts";

/** Exports and installed copies need this long to get a release, so its first days must be those that they have. */
const DAYS_OF_NOTICE = 14;
const MOST_SEARCHES = 60;
const SEARCHES_FOR_NEW_GOALS = 4;
/** A theme's search takes seconds, and one that keeps failing needs more words. */
const MOST_THEME_SEARCHES = 12;
/** A day makes later days give way only after this many searches, as each of those may push another. */
const SEARCHES_BEFORE_PUSHING = 30;
/** A day that has a choice of themes settles for the fewest words only after trying this many for more. */
const THEMES_TRIED_FOR_MORE = 2;

export interface Brief {
  /** `from` is the first day that may change, and `to` is the last to plan. */
  readonly from: Day;
  readonly to: Day;
  readonly themes?: readonly ThemeList[];
  /** The dailies with these names are planned again, even if their lines are good. */
  readonly again?: readonly string[];
  /** A host plans only these kinds. Their other lines all stay, and so do the dealer's days before `from`. */
  readonly hostsKinds?: readonly Kind[];
  /** A host's list keeps the promises on no board of these kinds, so each day takes its first deal. */
  readonly thinKinds?: readonly Kind[];
  /** Does the searches, perhaps in several threads. */
  readonly fillAll?: (orders: AsyncIterable<Order>) => AsyncIterable<Filled>;
  /** Hears of each new line. The calendar so far is whole, so a run that stops can go on from it. */
  readonly onProgress?: (plan: Plan, left: number) => void;
}

export interface Plan {
  calendar(): string;
  /** Gives the lines that are new, or that took the place of a spoiled one. */
  planned(): Line[];
  /** Gives the days within which no goal of a kind returns, which a host's list may have lowered. */
  freshDays(kind: Kind): number | undefined;
}

/** A gap is a daily that has no good line yet. */
interface Gap {
  readonly id: DailyId;
  readonly ledger: Ledger;
  readonly themes: readonly ThemeList[];
  /** An editor turned down a line with these goals, which a search would often find again. */
  readonly unwanted?: readonly string[];
  /** A host's day never makes others give way. */
  readonly isHosts?: boolean;
  searches: number;
  /** This search is under way. */
  order?: Order | undefined;
}

/** Gives the first day that may still change, at a time in milliseconds since 1970. */
export function firstOpenDay(now: number): Day {
  return addDays(newestDay(now), DAYS_OF_NOTICE + 1);
}

/**
 * Fills the newest edition's calendar up to a day. A line from `from` on stays unless it breaks a promise. Earlier days
 * never change, and one of them that has no line gets the puzzle that the dealer has been giving for it.
 */
export async function planCalendar(almanac: Almanac, brief: Brief): Promise<Plan> {
  const lexicon = wholeLexiconOf(almanac);
  const ledgers = (brief.hostsKinds ?? KINDS).map((kind) => new Ledger(lexicon, kind, brief.themes ?? []));
  for (const ledger of ledgers) if (brief.thinKinds?.includes(ledger.kind)) ledger.freshDays = 0;
  const judge = brief.hostsKinds && makingDo(almanac);
  const lines = readCalendar(lexicon.language, almanac.calendar);
  const planned = new Map<string, Line>();
  const note = (line: Line): void => void planned.set(dailyName(idOfLine(line)), line);
  const plan: Plan = {
    planned: () => [...planned.values()],
    calendar: () => printCalendar([...lines, ...planned.values()]),
    freshDays: (kind) => ledgers.find((ledger) => ledger.kind === kind)?.freshDays,
  };
  // Every good line is kept before any is dealt, so that a new line cannot spoil a later one.
  let gaps = ledgers.flatMap((ledger) => findGaps(almanac, ledger, brief, note));

  let wake = (): void => {};
  async function* orders(): AsyncGenerator<Order> {
    while (gaps.length > 0) {
      const gap = nextGap(gaps);
      if (gap) yield orderFor(almanac, gap, gaps);
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  }
  for await (const filled of brief.fillAll?.(orders()) ?? fillHere(almanac, orders())) {
    const { id, line, lacks } = filled;
    const gap = gaps.find((other) => other.order && dailyName(other.id) === dailyName(id)) as Gap;
    const { ledger } = gap;
    gap.order = undefined;
    // A line that was sought beside others may clash with one of them, and is then sought again.
    const settled = judge ? judge(ledger, filled, gap.searches) : line && ledger.offer(line, pushes(gap));
    if (settled) {
      if (settled !== "none") note(settled);
      const spoiled = pushes(gap) ? ledger.spoiledAfter(id.day) : [];
      gaps = [...gaps.filter((other) => other !== gap), ...spoiled.map((day) => gapOn(ledger, day))];
      brief.onProgress?.(plan, gaps.length);
    } else if (!judge && gap.searches >= (gap.themes.length > 0 ? MOST_THEME_SEARCHES : MOST_SEARCHES))
      throw new InputError(`the best ${kindTitle(id)} found for ${id.day} lacks: ${lacks ?? "its level"}`);
    wake();
  }
  return plan;
}

function gapOn(ledger: Ledger, day: Day): Gap {
  return { id: { ...ledger.kind, day }, ledger, themes: ledger.themesOn(day), searches: 0 };
}

/** Gives the earliest gap that may be searched for now. Themed days go before the others of their kind, which might take their words. */
function nextGap(gaps: readonly Gap[]): Gap | undefined {
  const byDate = (a: Gap, b: Gap): number => Number(a.id.day > b.id.day) - Number(a.id.day < b.id.day);
  const due = [...new Set(gaps.map(({ ledger }) => ledger))].flatMap((ledger) => {
    const own = gaps.filter((gap) => gap.ledger === ledger).sort(byDate);
    const themed = own.filter(({ themes }) => themes.length > 0);
    return (themed.length > 0 ? themed : own).slice(0, ledger.daysAtOnce);
  });
  return due.filter(({ order }) => !order).sort(byDate)[0];
}

/** A language with few short words may have no small Griddle that fits between its neighbours, so a later day must give way. */
function pushes({ searches, isHosts }: Gap): boolean {
  return !isHosts && searches > SEARCHES_BEFORE_PUSHING;
}

/** Enters the days that need no search in the ledger, and notes those whose lines are new. */
function findGaps(
  almanac: Almanac,
  ledger: Ledger,
  { from, to, again, hostsKinds }: Brief,
  note: (line: Line) => void,
): Gap[] {
  const { firstDay } = newestOf(almanac.editions);
  const gaps: Gap[] = [];
  const isHosts = Boolean(hostsKinds);
  for (
    let day = isHosts ? addDays(from, -ledger.freshDays) : addDays(firstDay, -DAYS_BEFORE_REUSE);
    day <= to;
    day = addDays(day, 1)
  ) {
    const id = { ...ledger.kind, day };
    const old = lineOn(almanac.calendar, id);
    if (!old && (day < firstDay || (isHosts && day < from))) continue;
    const isNamed = again?.includes(dailyName(id));
    const isFixed = day < from || (isHosts ? old && !isNamed : day < firstDay);
    const isUnwanted = old && !isFixed && isNamed;
    const line = isFixed ? ledger.settle(day, dailyOf(almanac, id)) : old && !isUnwanted && ledger.offer(old);
    if (!line)
      gaps.push({
        ...gapOn(ledger, day),
        isHosts,
        unwanted: isUnwanted ? goalWords(dailyOf(almanac, id)) : [],
      });
    else if (!old || (!isHosts && printLine(line) !== printLine(old))) note(line);
  }
  return gaps;
}

function orderFor(almanac: Almanac, gap: Gap, gaps: readonly Gap[]): Order {
  const { id, ledger, themes } = gap;
  gap.searches++;
  // The old board is in the seed, so that planning a line again gives another.
  const seed = [
    seedOf(newestOf(almanac.editions), id),
    lineOn(almanac.calendar, id)?.board,
    gap.searches,
  ].join("/");
  const sought = gaps.flatMap(({ order }) =>
    order?.theme ? [[order.id.day, order.theme.title] as const] : [],
  );
  const theme =
    themes.length > 0 ? chooseTheme(themes, new Map([...sought, ...ledger.titles]), id.day, seed) : undefined;
  const fewest = FEWEST_THEME_WORDS + Number(themes.length > 1 && gap.searches <= THEMES_TRIED_FOR_MORE);
  const wishes = ledger.wishesOn(id.day, Boolean(theme), pushes(gap));
  // A full calendar may have room only for a puzzle that keeps some of those goals.
  const unwanted = gap.unwanted?.slice(gap.searches > SEARCHES_FOR_NEW_GOALS ? -1 : 0) ?? [];
  gap.order = {
    id,
    seed,
    wishes: {
      ...wishes,
      avoid: new Set([...(wishes.avoid ?? []), ...unwanted, ...withdrawnFrom(newestOf(almanac.editions))]),
    },
    theme: theme && { ...theme, fewest },
  };
  return gap.order;
}

async function* fillHere(almanac: Almanac, orders: AsyncIterable<Order>): AsyncGenerator<Filled> {
  for await (const order of orders) yield fillOrder(wholeLexiconOf(almanac), order);
}
