/** A calendar is text, with a line for each planned daily: `2027-01-18 griddle hbn/iea/twp par 3`. docs/calendar.md has the rules. */
import { LEVELS } from "../cheatle/puzzle.ts";
import { type Day, isDay } from "../core/day.ts";
import { widthOf } from "../core/grid.ts";
import { InputError, quote } from "../core/input-error.ts";
import { wordPattern } from "../core/text.ts";
import { parsAt } from "../griddle/puzzle.ts";
import type { Language } from "../lexicon/language.ts";
import { GAMES, type Game, notesOf, type Puzzle, recordOf } from "./game.ts";
import { type DailyId, dailyName, KINDS, kindOf, sizeOf } from "./puzzle.ts";
import type { NotedBoard } from "./record.ts";

export interface Line extends NotedBoard {
  readonly day: Day;
  readonly game: Game;
}

const LINE = /^(\S+) (\S+) (\S+)(?: level (\d))?(?: par (\d))?(?: theme (\S+) (.+))?$/;

export function lineOf(day: Day, puzzle: Puzzle): Line {
  return { day, game: puzzle.game, board: puzzle.board, ...notesOf(puzzle) };
}

export function idOfLine(line: Line): DailyId {
  return { ...kindOf(line), day: line.day };
}

function parseLine(text: string): Line {
  const [, day = "", game, board = "", level, par, words, title] = LINE.exec(text) ?? [];
  return {
    day,
    game: game as Game,
    board,
    ...(level && { level: Number(level) }),
    ...(par && { par: Number(par) }),
    ...(words && title && { theme: { title, words: words.split(",") } }),
  };
}

export function printLine({ day, game, board, level, par, theme }: Line): string {
  const notes = [
    level && `level ${level}`,
    par && `par ${par}`,
    theme && `theme ${theme.words} ${theme.title}`,
  ];
  return [day, game, board, ...notes.filter(Boolean)].join(" ");
}

/** Gives a daily's line, if the calendar has one. Only that day's lines are read. */
export function lineOn(calendar: string, id: DailyId): Line | undefined {
  const start = `${id.day} ${id.game} `;
  for (let at = calendar.indexOf(start); at >= 0; at = calendar.indexOf(start, at + 1)) {
    const line = parseLine(calendar.slice(at, calendar.indexOf("\n", at)));
    if (widthOf(line.board) === sizeOf(id)) return line;
  }
  return undefined;
}

/** Gives a line, if it names a real date, and a board and notes that a daily could have. */
export function readLine({ alphabet }: Language, text: string): Line | undefined {
  const line = parseLine(text);
  const { day, game, board, level, par, theme } = line;
  if (!isDay(day) || !GAMES.includes(game)) return undefined;
  const { sizes, usualSize, week } = recordOf({ game });
  const rows = board.split("/");
  const isWord = (word: string): boolean => wordPattern(alphabet).test(word);
  const isSound =
    (sizes ?? [usualSize]).includes(rows.length) &&
    rows.every((row) => row.length === rows.length && isWord(row)) &&
    (level === undefined || (week.levels && LEVELS.includes(level))) &&
    (par === undefined || (sizes && parsAt(rows.length).includes(par))) &&
    (theme === undefined || (week.levels && theme.words.every(isWord)));
  return isSound ? line : undefined;
}

/** Throws an `InputError` for a line that is malformed, or is the second for its daily. */
export function readCalendar(language: Language, calendar: string): Line[] {
  const names = new Set<string>();
  return (calendar.match(/.*\S.*/g) ?? []).map((text) => {
    const line = readLine(language, text);
    if (!line)
      throw new InputError(
        `the calendar's line ${quote(text)} is not a date, a game, its board and its notes`,
      );
    const name = dailyName(idOfLine(line));
    if (names.has(name)) throw new InputError(`the calendar has two lines for ${name}`);
    names.add(name);
    return line;
  });
}

/** Writes the lines in order of date and kind. Of two for one daily, the later in the list is kept. */
export function printCalendar(lines: readonly Line[]): string {
  const placeOf = (line: Line): string =>
    line.day + KINDS.findIndex((kind) => kind.game === line.game && sizeOf(kind) === widthOf(line.board));
  return [...new Map(lines.map((line) => [placeOf(line), line]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, line]) => `${printLine(line)}\n`)
    .join("");
}

/** Gives the last day that has a line. */
export function lastDayOf(calendar: string): Day | undefined {
  return calendar.match(/^\S+/gm)?.sort().at(-1);
}

/** Gives the year and month, such as `2027-01`, by which a site cuts a calendar into files. */
export function monthOf(day: Day): string {
  return day.slice(0, 7);
}

/** Cuts a calendar into its months, in order. */
export function monthsOf(calendar: string): Map<string, string> {
  return new Map(
    Array.from(calendar.matchAll(/^(.{7}).*\n(?:\1.*\n)*/gm), ([text, month = ""]) => [month, text]),
  );
}
