/** Reads the site file's days, and holds them against the lines that were planned. */
import { SCORING_WORDS } from "../../cheatle/puzzle.ts";
import { addDays, type Day, newestDay, whyTooEarly } from "../../core/day.ts";
import type { Language } from "../../lexicon/language.ts";
import type { Line } from "../../play/calendar.ts";
import { LONGEST_MESSAGE, LONGEST_TITLE } from "../../play/made.ts";
import { checkRows, spellingOf, whyUnusable } from "../../play/makers-words.ts";
import { tidyText } from "../../protocol/made.ts";
import type { SiteFile } from "../site-file/read.ts";
import type { PlanFile } from "./plan-file.ts";

export interface HostDay {
  readonly day: Day;
  readonly title: string;
  readonly message: string;
  /** The words are as they are played, and each has its spelling. */
  readonly words: readonly string[];
  readonly spellings: readonly string[];
}

/** Gives the first day that has begun nowhere on Earth. */
export function firstComingDay(): Day {
  return addDays(newestDay(Date.now()), 1);
}

/** Throws an `InputError` that names the line of the first mistake. */
export function hostDayOn(site: SiteFile, language: Language, day: Day): HostDay {
  const given = site.settings.days?.[day] ?? { words: [] };
  const at = (...path: (string | number)[]): (string | number)[] => ["days", day, ...path];
  const tooEarly = whyTooEarly(day);
  if (tooEarly) throw site.mistake(at(), tooEarly.message);
  const [title, message] = [tidyText(given.title ?? ""), tidyText(given.message ?? "", "lines")];
  if (title.length > LONGEST_TITLE)
    throw site.mistake(at("title"), `a title may have up to ${LONGEST_TITLE} characters`);
  if (message.length > LONGEST_MESSAGE)
    throw site.mistake(at("message"), `a message may have up to ${LONGEST_MESSAGE} characters`);

  const typed = given.words.flatMap((word) => word.trim() || []);
  const entries = checkRows(
    language,
    typed.map((word) => ({ typed: word, clue: "" })),
  );
  if (entries.length === 0 || entries.length > SCORING_WORDS)
    throw site.mistake(
      at("words"),
      `a day takes 1 to ${SCORING_WORDS} words, and ${day} has ${entries.length}`,
    );
  for (const entry of entries) {
    const place = given.words.findIndex((item) => item.includes(entry.typed));
    const reason = whyUnusable(entry);
    if (reason) throw site.mistake(at("words", place), reason);
  }
  const spellings = entries.map(({ typed, word }) => spellingOf(language, typed) ?? word);
  return { day, title, message, words: entries.map(({ word }) => word), spellings };
}

/** Gives a day as it was planned, if the line is of one. */
export function hostDayIn({ day, theme, occasion }: Line): HostDay | undefined {
  if (!occasion) return undefined;
  const { goals, spellings = [], message = "" } = occasion;
  return { day, title: theme?.title ?? "", message, words: goals.slice(0, spellings.length), spellings };
}

export function isPlannedAs(day: HostDay, line: Line | undefined): boolean {
  return line !== undefined && JSON.stringify(hostDayIn(line)) === JSON.stringify(day);
}

/** Says what cannot be done for a day of the file that has begun, unless it is played as the file has it. */
export function whyTooLate(
  site: SiteFile,
  plan: PlanFile,
  day: HostDay,
  line: Line | undefined,
): string | undefined {
  const first = firstComingDay();
  if (day.day >= first || isPlannedAs(day, line)) return undefined;
  const start = `${site.placeOf(["days", day.day])}: ${day.day} has begun somewhere on Earth`;
  return line?.occasion
    ? `${start}, so it stays as it was planned, without your changes`
    : `${start}, so it keeps its usual puzzle: change its date to ${first} or later. If you had planned it in time, put back your copy of ${plan.file} instead`;
}
