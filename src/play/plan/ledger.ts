/** A ledger holds the settled days of one kind of daily, and tells what they ask of the other days. */
import { addDays, type Day, puzzleNumber } from "../../core/day.ts";
import { LARGEST_SMALL_SIZE } from "../../griddle/puzzle.ts";
import type { Wishes } from "../../languages/promises.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { type Line, lineOf } from "../calendar.ts";
import { approve, solveNoted } from "../deal.ts";
import { goalWords, type Puzzle, recordOf } from "../game.ts";
import { chosenSize, type Kind, levelOn, sizeOf } from "../puzzle.ts";
import { FEWEST_THEME_WORDS, isReused, isSunday, namesWord, type ThemeList, themesFor } from "./themes.ts";

/** No letter is the initial on more than this many of any run of days, which keeps it under a quarter of them. */
const [MOST_WITH_AN_INITIAL, DAYS_IN_A_RUN] = [10, 46];

interface Settled {
  readonly line: Line;
  readonly number: number;
  readonly goals: readonly string[];
  readonly initials: string;
}

export class Ledger {
  readonly kind: Kind;
  /** Days that are sought side by side may clash, which a kind with few words can least afford. */
  readonly daysAtOnce: number;
  /** This maps each themed day to its title. */
  readonly titles: Map<Day, string> = new Map();
  /** No goal returns within this many days. */
  freshDays: number;
  private isEased = false;
  private readonly lexicon: Lexicon;
  private readonly themes: readonly ThemeList[];
  private readonly settled = new Map<Day, Settled>();

  constructor(lexicon: Lexicon, kind: Kind, themes: readonly ThemeList[]) {
    this.lexicon = lexicon;
    this.kind = kind;
    this.daysAtOnce = (chosenSize(kind) ?? Number.POSITIVE_INFINITY) <= LARGEST_SMALL_SIZE ? 3 : 6;
    this.freshDays = recordOf(kind).freshDays(sizeOf(kind));
    this.themes = recordOf(kind).week.levels ? themes : [];
  }

  themesOn(day: Day): ThemeList[] {
    return themesFor(this.themes, day);
  }

  /** Asks less of the days that are still to be settled, for a list that has too few words to keep them fresh. */
  ease(): void {
    this.freshDays >>= 1;
    this.isEased = true;
  }

  /** A themed Sunday may be of any level. With `pushes`, later days have no say. */
  wishesOn(day: Day, isThemed: boolean, pushes: boolean): Wishes {
    const today = puzzleNumber(day);
    const others = [...this.settled.values()].filter(({ number }) => !pushes || number < today);
    const near = (days: number): Settled[] => others.filter(({ number }) => Math.abs(number - today) <= days);
    const inRuns = this.isEased ? [] : near(DAYS_IN_A_RUN - 1);
    const isWorn = (letter: string): boolean => {
      const numbers = inRuns
        .flatMap(({ number, initials }) => (initials.includes(letter) ? number : []))
        .sort((a, b) => a - b);
      return numbers.some(
        (first, place) =>
          (numbers[place + MOST_WITH_AN_INITIAL - 1] ?? Number.POSITIVE_INFINITY) - first < DAYS_IN_A_RUN,
      );
    };
    return {
      avoid: new Set(near(this.freshDays).flatMap(({ goals }) => goals)),
      wornLetters: [...this.lexicon.language.alphabet].filter(isWorn).join(""),
      level: isThemed && isSunday(day) ? undefined : levelOn(this.kind.game, day),
    };
  }

  /** Settles a day if its line keeps every promise, and then gives the line with any note that it lacked. */
  offer(line: Line, pushes: boolean = false, atAnyLevel: boolean = false): Line | undefined {
    const { day, game, theme } = line;
    const wishes = { ...this.wishesOn(day, Boolean(theme), pushes), ...(atAnyLevel && { level: undefined }) };
    const puzzle = approve(this.lexicon, solveNoted(this.lexicon, game, line), wishes);
    return puzzle && this.suitsTheme(line, goalWords(puzzle)) ? this.settle(day, puzzle) : undefined;
  }

  /** Judges again the days that a pushing line may have spoiled, and gives those that it did. */
  spoiledAfter(day: Day): Day[] {
    const last = addDays(day, Math.max(this.freshDays, DAYS_IN_A_RUN));
    const later = [...this.settled].filter(([other]) => other > day && other <= last);
    return later
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([other, { line }]) => {
        this.settled.delete(other);
        this.titles.delete(other);
        return this.offer(line, true) ? [] : other;
      });
  }

  /** Settles a day, whatever its puzzle is like. */
  settle(day: Day, puzzle: Puzzle): Line {
    const line = lineOf(day, puzzle);
    const initials = recordOf(puzzle).initials(puzzle);
    this.settled.set(day, { line, number: puzzleNumber(day), goals: goalWords(puzzle), initials });
    if (line.theme) this.titles.set(day, line.theme.title);
    return line;
  }

  private suitsTheme({ day, theme }: Line, goals: readonly string[]): boolean {
    if (!theme) return this.themesOn(day).length === 0;
    return (
      theme.words.length >= FEWEST_THEME_WORDS &&
      theme.words.every((word) => goals.includes(word)) &&
      !goals.some((word) => namesWord(this.lexicon.language, theme.title, word)) &&
      !isReused(this.titles, day, theme.title)
    );
  }
}
