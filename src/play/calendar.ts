/** A calendar is text, with a line for each planned daily: `2027-01-18 griddle hbn/iea/twp par 3`. docs/calendar.md has the rules. */
import { LEVELS, SCORING_WORDS } from "../cheatle/puzzle.ts";
import { findPath, tilesOf } from "../cheatle/tiles.ts";
import { type Day, isDay } from "../core/day.ts";
import { gridFromPrinted } from "../core/grid.ts";
import { InputError, quote } from "../core/input-error.ts";
import { wordPattern } from "../core/text.ts";
import { parsAt } from "../griddle/puzzle.ts";
import type { Language } from "../lexicon/language.ts";
import { GAMES, type Game, notesOf, type Puzzle, recordOf } from "./game.ts";
import { type DailyId, dailyName, isOfKind, KINDS, kindOf } from "./puzzle.ts";
import type { NotedBoard } from "./record.ts";

export interface Line extends NotedBoard {
  readonly day: Day;
  readonly game: Game;
}

/** Only a host's calendar has an occasion or unkept promises. Such a line ends in JSON, which then holds its theme too. */
const LINE = /^(\S+) (\S+) (\S+)(?: level (\d))?(?: par (\d))?(?: theme (\S+) (.+)| (\{.*\}))?$/;

export function lineOf(day: Day, puzzle: Puzzle): Line {
  return { day, game: puzzle.game, board: puzzle.board, ...notesOf(puzzle), unkept: puzzle.unkept };
}

export function idOfLine(line: Line): DailyId {
  return { ...kindOf(line), day: line.day };
}

function parseLine(text: string): Line {
  const [, day = "", game, board = "", level, par, words, title, json = "{}"] = LINE.exec(text) ?? [];
  const { theme, occasion, unkept } = JSON.parse(json) as Partial<Line>;
  return {
    day,
    game: game as Game,
    board,
    ...(level && { level: Number(level) }),
    ...(par && { par: Number(par) }),
    ...(words && title && { theme: { title, words: words.split(",") } }),
    ...(theme && { theme }),
    ...(occasion && { occasion }),
    ...(unkept && { unkept }),
  };
}

export function printLine({ day, game, board, level, par, theme, occasion, unkept }: Line): string {
  const notes = [
    level && `level ${level}`,
    par && `par ${par}`,
    occasion || unkept
      ? JSON.stringify({ theme, occasion, unkept })
      : theme && `theme ${theme.words} ${theme.title}`,
  ];
  return [day, game, board, ...notes.filter(Boolean)].join(" ");
}

/** Gives a daily's line, if the calendar has one. Only that day's lines are read. */
export function lineOn(calendar: string, id: DailyId): Line | undefined {
  const start = `${id.day} ${id.game} `;
  for (let at = calendar.indexOf(start); at >= 0; at = calendar.indexOf(start, at + 1)) {
    // A host's message may hold anything, even what looks like the start of a line.
    if (at > 0 && calendar[at - 1] !== "\n") continue;
    const line = parseLine(calendar.slice(at, calendar.indexOf("\n", at)));
    if (isOfKind(line, id)) return line;
  }
  return undefined;
}

/** Gives a line, if it names a real date, and a board and notes that a daily could have. */
export function readLine(language: Language, text: string): Line | undefined {
  try {
    const line = parseLine(text);
    return isSound(language, line) ? line : undefined;
  } catch {
    // The line's JSON is cut short, or has something else where a list belongs.
    return undefined;
  }
}

function isSound(language: Language, line: Line): boolean {
  const { alphabet } = language;
  const { day, game, board, level, par, theme, occasion, unkept = [] } = line;
  if (!isDay(day) || !GAMES.includes(game)) return false;
  const { sizes, usualSize, week } = recordOf({ game });
  const { goals = [], spellings = [], message = "" } = occasion ?? {};
  const rows = board.split("/");
  const isWord = (word: string): boolean => wordPattern(alphabet).test(word);
  const isGoal = (word: string): boolean =>
    isWord(word) && Boolean(findPath(gridFromPrinted(board), tilesOf(word, language)));
  return Boolean(
    (sizes ?? [usualSize, usualSize + Number(Boolean(occasion))]).includes(rows.length) &&
      rows.every((row) => row.length === rows.length && isWord(row)) &&
      (level === undefined || (week.levels && LEVELS.includes(level))) &&
      (par === undefined || (sizes && parsAt(rows.length).includes(par))) &&
      (theme === undefined || (week.levels && theme.words.every(isWord))) &&
      (occasion === undefined ||
        (week.levels && goals.length > 0 && goals.length <= SCORING_WORDS && goals.every(isGoal))) &&
      [theme ? theme.title : "", message, ...spellings, ...unkept].every((text) => typeof text === "string"),
  );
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
  const placeOf = (line: Line): string => line.day + KINDS.findIndex((kind) => isOfKind(line, kind));
  return [...new Map(lines.map((line) => [placeOf(line), line]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, line]) => `${printLine(line)}\n`)
    .join("");
}

/** Gives the days that a host chose words for. */
export function occasionsIn(calendar: string): Day[] {
  return calendar.match(/^\S+(?= .*"occasion":\{)/gm) ?? [];
}

/** Gives the last day that has a line. An occasion does not count, as it may lie far past the others. */
export function lastDayOf(calendar: string): Day | undefined {
  return calendar
    .match(/^\S+(?= (?!.*"occasion":\{))/gm)
    ?.sort()
    .at(-1);
}

/** Cuts a calendar into its months, in order. */
export function monthsOf(calendar: string): Map<string, string> {
  return new Map(
    Array.from(calendar.matchAll(/^(.{7}).*\n(?:\1.*\n)*/gm), ([text, month = ""]) => [month, text]),
  );
}
