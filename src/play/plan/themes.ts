/** Reads theme files, and chooses a day's theme. docs/calendar.md gives their form. */
import { addDays, type Day, isDay, monthOf, puzzleNumber, weekdayOf } from "../../core/day.ts";
import { hash } from "../../core/hash.ts";
import { InputError, quote } from "../../core/input-error.ts";
import { itemsOf } from "../../core/text.ts";
import { foldLetters, type Language } from "../../lexicon/language.ts";
import { isValidWord } from "../../lexicon/pack.ts";

export interface ThemeList {
  readonly title: string;
  /** Only a holiday's theme has a day. */
  readonly day?: Day | undefined;
  readonly words: readonly string[];
}

export const FEWEST_THEME_WORDS = 3;
const SUNDAY = 6;
const SUNDAYS_IN_A_YEAR = 53;
export const DAYS_BEFORE_REUSE = 365;

/** Throws an `InputError` for a theme that has too few words, or whose title gives one away or is another's too. */
export function readThemes(language: Language, text: string): ThemeList[] {
  const blocks = text.replace(/^\s*?#.*/gm, "").split(/\n\s*\n/);
  const titles = new Set<string>();
  return blocks.flatMap((block) => {
    const [heading = "", ...rest] = block.trim().split("\n");
    const title = itemsOf(heading).join(" ");
    if (!title) return [];
    const items = itemsOf(foldLetters(language, rest.join(" ")));
    const day = isDay(items[0] ?? "") ? items.shift() : undefined;
    const named = items.find((word) => namesWord(language, title, word));
    const stray = items.find((word) => !isValidWord(language, word));
    const fault =
      (stray && `has ${quote(stray)}, which is neither a word nor a date`) ||
      (items.length < FEWEST_THEME_WORDS && `has fewer than ${FEWEST_THEME_WORDS} words`) ||
      (named && `names its word ${quote(named)}`) ||
      (titles.has(title) && "is there twice");
    if (fault) throw new InputError(`the theme ${quote(title)} ${fault}`);
    titles.add(title);
    return [{ title, day, words: items }];
  });
}

export function namesWord(language: Language, title: string, word: string): boolean {
  return foldLetters(language, title).includes(word);
}

export function isSunday(day: Day): boolean {
  return weekdayOf(day) === SUNDAY;
}

export function hasEverySunday(themes: readonly ThemeList[]): boolean {
  return themes.filter(({ day }) => !day).length >= SUNDAYS_IN_A_YEAR;
}

/** Gives the themes that a day chooses among. With too few for every Sunday, only each month's last has one. */
export function themesFor(themes: readonly ThemeList[], day: Day): ThemeList[] {
  const holidays = themes.filter((theme) => theme.day === day);
  if (holidays.length > 0 || !isSunday(day)) return holidays;
  const undated = themes.filter((theme) => !theme.day);
  return hasEverySunday(themes) || monthOf(addDays(day, 7)) !== monthOf(day) ? undated : [];
}

/** Draws one of the themes that were never used or, failing those, not used within a year. `used` has each day's title. */
export function chooseTheme(
  themes: readonly ThemeList[],
  used: ReadonlyMap<Day, string>,
  day: Day,
  seed: string,
): ThemeList {
  const titles = new Set(used.values());
  const rested = themes.filter(({ title }) => !isReused(used, day, title));
  if (rested.length === 0) throw new InputError(`every theme is used within a year of ${day}: write more`);
  const unused = rested.filter(({ title }) => !titles.has(title));
  const free = unused.length > 0 ? unused : rested;
  return free[hash(seed) % free.length] as ThemeList;
}

export function isReused(used: ReadonlyMap<Day, string>, day: Day, title: string): boolean {
  return [...used].some(
    ([other, its]) => its === title && Math.abs(puzzleNumber(other) - puzzleNumber(day)) < DAYS_BEFORE_REUSE,
  );
}
