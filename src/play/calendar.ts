/** A calendar is text, with a line for each planned daily: `2027-01-18 griddle hbn/iea/twp`. docs/calendar.md has the rules. */
import { type Day, isDay } from "../core/day.ts";
import { InputError, quote } from "../core/input-error.ts";
import type { Language } from "../lexicon/language.ts";
import { GAMES, type Game, recordOf } from "./game.ts";
import { type DailyId, dailyName, KINDS, kindOf, sizeOf } from "./puzzle.ts";

export interface Line {
  readonly day: Day;
  readonly game: Game;
  readonly board: string;
}

export function idOfLine(line: Line): DailyId {
  return { ...kindOf(line), day: line.day };
}

/** The board of a daily, if the calendar has a line for it. Only that day's lines are read. */
export function boardOn(calendar: string, id: DailyId): string | undefined {
  const start = `${id.day} ${id.game} `;
  for (let at = calendar.indexOf(start); at >= 0; at = calendar.indexOf(start, at + 1)) {
    const board = calendar.slice(at + start.length, calendar.indexOf("\n", at));
    if (board.indexOf("/") === sizeOf(id)) return board;
  }
  return undefined;
}

/** Whether a line names a real date, and a board that a daily could have. */
export function isSoundLine({ alphabet }: Language, { day, game, board }: Line): boolean {
  if (!isDay(day) || !GAMES.includes(game)) return false;
  const { sizes, usualSize } = recordOf({ game });
  const rows = board.split("/");
  const isRow = (row: string): boolean =>
    row.length === rows.length && [...row].every((tile) => alphabet.includes(tile));
  return (sizes ?? [usualSize]).includes(rows.length) && rows.every(isRow);
}

/** Throws an `InputError` for a line that is malformed, or is the second for its daily. */
export function readCalendar(language: Language, calendar: string): Line[] {
  const names = new Set<string>();
  return (calendar.match(/.*\S.*/g) ?? []).map((text) => {
    const [day = "", game = "", board = "", ...rest] = text.trim().split(/\s+/);
    const line = { day, game: game as Game, board };
    if (rest.length > 0 || !isSoundLine(language, line))
      throw new InputError(`the calendar's line ${quote(text)} is not a date, a game and its board`);
    const name = dailyName(idOfLine(line));
    if (names.has(name)) throw new InputError(`the calendar has two lines for ${name}`);
    names.add(name);
    return line;
  });
}

/** Writes the lines in order of date and kind. Of two for one daily, the later in the list is kept. */
export function printCalendar(lines: readonly Line[]): string {
  const placeOf = (line: Line): string =>
    line.day + KINDS.findIndex((kind) => kind.game === line.game && sizeOf(kind) === sizeOf(kindOf(line)));
  return [...new Map(lines.map((line) => [placeOf(line), line]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { day, game, board }]) => `${day} ${game} ${board}\n`)
    .join("");
}

/** The year and month, such as `2027-01`, by which a site cuts a calendar into files. */
export function monthOf(day: Day): string {
  return day.slice(0, 7);
}

/** Cuts a calendar into its months, in order. */
export function monthsOf(calendar: string): Map<string, string> {
  return new Map(
    Array.from(calendar.matchAll(/^(.{7}).*\n(?:\1.*\n)*/gm), ([text, month = ""]) => [month, text]),
  );
}
