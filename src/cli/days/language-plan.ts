/** Plans one language of a site. Each step leaves a plan that can be served, and saves it. */
import { layOutOccasion, layoutsOf } from "../../cheatle/occasion.ts";
import { addDays, type Day, FIRST_DAY } from "../../core/day.ts";
import { InputError, quote } from "../../core/input-error.ts";
import { type Almanac, codeOf, wholeLexiconOf } from "../../languages/almanac.ts";
import { newestOf, withdrawnFrom } from "../../languages/editions.ts";
import { isEveryday } from "../../lexicon/lexicon.ts";
import { idOfLine, type Line, lastDayOf, lineOf, lineOn, readCalendar } from "../../play/calendar.ts";
import { dailyOf } from "../../play/daily.ts";
import { solveNoted } from "../../play/deal.ts";
import { goalWords, recordOf } from "../../play/game.ts";
import type { Plan } from "../../play/plan/plan.ts";
import { type Daily, type DailyId, dailyName, type Kind, kindTitle, sizeOf } from "../../play/puzzle.ts";
import { dayRange } from "../day-range.ts";
import { type KeepOptions, withOwnKeptDailies } from "../kept-dailies.ts";
import { say, startProgress } from "../output.ts";
import { planInThreads } from "../plan-task.ts";
import type { SiteFile } from "../site-file/read.ts";
import { DAYS_TO_RENEW, withLines } from "./apply.ts";
import { firstComingDay, type HostDay, isPlannedAs } from "./host-days.ts";
import type { PlanFile, PlannedList } from "./plan-file.ts";
import { isAsPlanned, listOf, plannedAlmanac, withNewWords } from "./planned-list.ts";
import { type Spoiled, spoiledDailies, withWithdrawn } from "./withdrawn.ts";

const DAYS_OF_A_CALENDAR = 365;
const SAVE_EVERY_MS = 5000;
const CHEATLE: Kind = { game: "cheatle" };

export interface Planning extends KeepOptions {
  readonly site: SiteFile;
  readonly file: PlanFile;
  readonly kinds: readonly Kind[];
  readonly to?: Day | undefined;
  readonly threads?: number | undefined;
}

function isThin(almanac: Almanac, kind: Kind): boolean {
  return [FIRST_DAY, addDays(FIRST_DAY, 1)].every((day) => {
    try {
      return dailyOf(almanac, { ...kind, day }).unkept;
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  });
}

function laterOf(one: Day, other: Day): Day {
  return [one, other].sort()[1] as Day;
}

export class LanguagePlan {
  /** This has all that has been planned so far. */
  almanac: Almanac;
  /** No day before this one may change. */
  from: Day = firstComingDay();
  private readonly base: Almanac;
  private readonly planning: Planning;
  /** The list cannot keep the promises for one board of these kinds, so a plan would be slow and no better than the dealer. */
  private readonly thinKinds: readonly Kind[];
  private lines: Line[];
  private list: PlannedList | undefined;
  private savedAt = performance.now();

  constructor(base: Almanac, isOwnList: boolean, planning: Planning) {
    const { file } = planning;
    this.almanac = this.base = base;
    this.planning = planning;
    this.thinKinds = isOwnList ? planning.kinds.filter((kind) => isThin(base, kind)) : [];
    const { list } = file.sections.get(codeOf(base)) ?? {};
    this.list = isOwnList ? (list ?? listOf(base)) : undefined;
    this.lines = file.linesIn({ ...base.editions[0].language, ...list?.tiles });
    if (isOwnList === Boolean(list)) return;
    if (this.lines.some(({ day }) => day < this.from))
      throw new InputError(
        `${file.file} was planned with ${list ? "a list of your own" : "the built-in words"}, and has days that have begun: ` +
          "go back to those words, or delete that file to start afresh with other boards and empty standings",
      );
    this.lines = [];
  }

  /** Reads the plan as it stands, with the dailies that `--keep-dailies` fixes. */
  async open(): Promise<this> {
    await this.gather();
    const bare = { ...this.almanac, calendar: "" };
    const lastKept = lastDayOf((await withOwnKeptDailies(bare, this.planning)).calendar);
    if (lastKept && lastKept >= this.from) this.from = addDays(lastKept, 1);
    return this;
  }

  /** Gives the layouts of each coming day that needs a board, or throws an `InputError` if a day can have none. */
  layoutsFor(days: readonly HostDay[]): Map<HostDay, string[]> {
    const { site } = this.planning;
    const withdrawn = withdrawnFrom(this.almanac.editions[0]);
    const layouts = new Map<HostDay, string[]>();
    for (const day of days.filter((each) => each.day >= firstComingDay())) {
      const mistake = (message: string): InputError => site.mistake(["days", day.day, "words"], message);
      const gone = day.words.find((word) => withdrawn.has(word));
      if (gone) throw mistake(`${quote(gone)} is withdrawn: take it out of this day, or out of withdraw`);
      const line = lineOn(this.almanac.calendar, { ...CHEATLE, day: day.day });
      if (isPlannedAs(day, line) && !line?.occasion?.goals.some((goal) => withdrawn.has(goal))) continue;
      if (day.day < this.from)
        throw site.mistake(
          ["days", day.day],
          `--keep-dailies fixes the days before ${this.from}: choose a later date`,
        );
      layouts.set(day, layoutsOf(wholeLexiconOf(this.base), day.words, day.day));
      if (layouts.get(day)?.length === 0)
        throw mistake(
          `${day.spellings.join(", ")} do not fit on one board: leave one out, or choose words that share more letters`,
        );
    }
    return layouts;
  }

  /** Writes down the boards that the dealer has been giving, so that no later list or dealer changes them. */
  async pinBegunDays(): Promise<void> {
    if (!this.needsCalendar()) return;
    const kinds = this.kindsToPlan(Boolean(this.list && !isAsPlanned(this.base, this.list)));
    const days = this.missingDailies(kinds, FIRST_DAY, addDays(this.from, -1));
    const progress = startProgress("Keeping the days that have begun", days.flat().length);
    const dealt: Line[] = [];
    for await (const { id, text } of dayRange(
      { offers: [this.almanac], json: true },
      days,
      this.planning.threads,
    )) {
      if (text) dealt.push(lineOf(id.day, JSON.parse(text) as Daily));
      progress.step();
      this.saveSometimes(() => dealt);
    }
    progress.end();
    await this.keep([...this.lines, ...dealt]);
  }

  /** Tells whether the host's list had changed. If so, it now has a new edition, and the coming days that it spoiled are gone. */
  async takeNewWords(): Promise<boolean> {
    if (!this.list || isAsPlanned(this.base, this.list)) return false;
    const [before, after] = [wholeLexiconOf(this.almanac), wholeLexiconOf(this.base)];
    this.list = withNewWords(this.base, this.list, this.from, this.planning.file.file);
    const countedWords = (line: Line, lexicon: typeof before): string => {
      const puzzle = solveNoted({ ...lexicon, language: before.language }, line.game, line);
      const goals = goalWords(puzzle).map((goal) => [goal, isEveryday(lexicon, goal)]);
      return JSON.stringify([goals, recordOf(line).sizes && puzzle.words]);
    };
    await this.keep(
      this.lines.filter(
        (line) =>
          line.day < this.from || line.occasion || countedWords(line, before) === countedWords(line, after),
      ),
    );
    return true;
  }

  /** Gives the host's days their boards, and takes away the coming ones that the file no longer has. Gives those dates. */
  async layOut(days: readonly HostDay[], layouts: ReadonlyMap<HostDay, string[]>): Promise<Day[]> {
    const isDropped = ({ day, occasion }: Line): boolean =>
      Boolean(occasion) && day >= this.from && !days.some((each) => each.day === day);
    const dropped = this.lines.filter(isDropped).map(({ day }) => day);
    if (dropped.length > 0) await this.keep(this.lines.filter((line) => !isDropped(line)));
    const progress = startProgress("Laying out your days", layouts.size);
    for (const [day, boards] of layouts) {
      await this.keep([...this.lines, this.lineFor(day, boards)]);
      progress.step();
    }
    progress.end();
    return dropped;
  }

  /** Plans the coming dailies that have no line or a withdrawn goal, and gives their lines. */
  async fillCalendar(spoiled: readonly Spoiled[]): Promise<Line[]> {
    const {
      thinKinds,
      planning: { threads },
    } = this;
    const kinds = this.kindsToPlan(Boolean(this.almanac.editions[0].withdrawn));
    const last = lastDayOf(this.almanac.calendar) ?? "";
    const isShort = this.needsCalendar() && last < addDays(this.from, DAYS_TO_RENEW);
    const wished = this.planning.to ?? (isShort ? addDays(this.from, DAYS_OF_A_CALENDAR) : last);
    const to = laterOf(wished, last);
    const open = [...this.missingDailies(kinds, this.from, to).flat(), ...spoiled.map(({ id }) => id)];
    const hostsKinds = kinds.filter((kind) => open.some((id) => kindTitle(id) === kindTitle(kind)));
    if (hostsKinds.length === 0) return [];

    const progress = startProgress(`Planning ${codeOf(this.base)}`, open.length);
    const onProgress = (plan: Plan): void => {
      progress.step();
      this.saveSometimes(plan.planned);
    };
    const again = spoiled.map(({ id }) => dailyName(id));
    const plan = await planInThreads(
      this.almanac,
      { from: this.from, to, again, hostsKinds, thinKinds, onProgress },
      threads,
    );
    progress.end();
    await this.keep([...this.lines, ...plan.planned()]);
    for (const kind of hostsKinds) {
      const [days = 0, promised] = [plan.freshDays(kind), recordOf(kind).freshDays(sizeOf(kind))];
      if (days < promised && !thinKinds.includes(kind))
        say(
          `the words are too few to keep a ${kindTitle(kind)}'s goals away for ${promised} days, so one may return after ${days + 1}`,
        );
    }
    return plan.planned();
  }

  kindsLeftToDealer(): readonly Kind[] {
    return this.almanac.editions[0].withdrawn ? [] : this.thinKinds;
  }

  spoiled(): Spoiled[] {
    return spoiledDailies(this.almanac);
  }

  /** The dealer does not avoid withdrawn words, so a built-in calendar must not run out on a site that has any. */
  private needsCalendar(): boolean {
    return Boolean(this.list || this.almanac.editions[0].withdrawn || this.planning.to);
  }

  private kindsToPlan(evenThin: boolean): Kind[] {
    return this.planning.kinds.filter((kind) => evenThin || !this.thinKinds.includes(kind));
  }

  /** Gives, day by day, the dailies of the newest edition that have no line. */
  private missingDailies(kinds: readonly Kind[], first: Day, last: Day): DailyId[][] {
    const { language, firstDay } = newestOf(this.almanac.editions);
    const known = new Set(
      readCalendar(language, this.almanac.calendar).map((line) => dailyName(idOfLine(line))),
    );
    const days: DailyId[][] = [];
    for (let day = laterOf(first, firstDay); day <= last; day = addDays(day, 1))
      days.push(kinds.map((kind) => ({ ...kind, day })).filter((id) => !known.has(dailyName(id))));
    return days.filter(({ length }) => length > 0);
  }

  private lineFor({ day, title, message, words, spellings }: HostDay, layouts: readonly string[]): Line {
    const { almanac } = this;
    const freshDays = recordOf(CHEATLE).freshDays(sizeOf(CHEATLE));
    const recent = Array.from({ length: 2 * freshDays + 1 }, (_, place) => ({
      ...CHEATLE,
      day: addDays(day, place - freshDays),
    }))
      .filter((id) => id.day !== day && lineOn(almanac.calendar, id))
      .flatMap((id) => goalWords(dailyOf(almanac, id)));
    const withdrawn = [...withdrawnFrom(almanac.editions[0])];
    const { board, goals, level } = layOutOccasion(wholeLexiconOf(almanac), {
      words,
      layouts,
      withdrawn,
      recent,
    });
    const occasion = { goals, spellings, ...(message && { message }) };
    return { day, ...CHEATLE, board, level, ...(title && { theme: { title, words } }), occasion };
  }

  private save(lines: readonly Line[]): void {
    this.planning.file.set(codeOf(this.base), lines, this.list);
    this.planning.file.save();
    this.savedAt = performance.now();
  }

  /** Long work is saved as it goes, so that a run that is stopped can go on. */
  private saveSometimes(newLines: () => readonly Line[]): void {
    if (performance.now() > this.savedAt + SAVE_EVERY_MS) this.save([...this.lines, ...newLines()]);
  }

  private async keep(lines: Line[]): Promise<void> {
    this.save(lines);
    this.lines = lines;
    await this.gather();
  }

  private async gather(): Promise<void> {
    const planned = this.list ? plannedAlmanac(this.base, this.list) : this.base;
    this.almanac = withWithdrawn(
      await withOwnKeptDailies(withLines(planned, this.lines), this.planning),
      this.planning.site,
    );
  }
}
