/** The planner, which writes a calendar. Unlike the dealer, it sees the other days, and so keeps goals fresh. */
import { addDays, type Day, newestDay } from "../core/day.ts";
import { InputError } from "../core/input-error.ts";
import { type Almanac, lexiconOf } from "../languages/almanac.ts";
import { newestOf } from "../languages/editions.ts";
import { boardOn, type Line, printCalendar, readCalendar } from "./calendar.ts";
import { dailyOf, seedOf } from "./daily.ts";
import { dealAsWished, isGoodBoard, solvePrinted } from "./deal.ts";
import { goalWords, recordOf } from "./game.ts";
import { type DailyId, KINDS, type Kind, kindTitle, sizeOf } from "./puzzle.ts";

/** Exports and installed copies need this long to get a release, so its first days must be those that they have. */
const DAYS_OF_NOTICE = 14;
const MOST_DEALS = 20;

export interface Plan {
  readonly calendar: string;
  /** The lines that are new, or that took the place of a spoiled one. */
  readonly planned: readonly Line[];
}

/** The first day that may still change, at a time in milliseconds since 1970. */
export function firstOpenDay(now: number): Day {
  return addDays(newestDay(now), DAYS_OF_NOTICE + 1);
}

/**
 * Fills the newest edition's calendar up to a day. A line from `from` on stays unless it breaks a promise. Earlier days
 * never change, and one of them that has no line gets the board that the dealer has been giving for it.
 */
export function planCalendar(almanac: Almanac, from: Day, to: Day): Plan {
  const planned = KINDS.flatMap((kind) => planKind(almanac, kind, from, to));
  const lines = readCalendar(almanac.editions[0].language, almanac.calendar);
  return { calendar: printCalendar([...lines, ...planned]), planned };
}

function planKind(almanac: Almanac, kind: Kind, from: Day, to: Day): Line[] {
  const { game } = kind;
  const lexicon = lexiconOf(almanac);
  const edition = newestOf(almanac.editions);
  const freshDays = recordOf(kind).freshDays(sizeOf(kind));
  const goalsByDay = new Map<Day, readonly string[]>();
  const goalsNear = (day: Day): Set<string> => {
    const [first, last] = [addDays(day, -freshDays), addDays(day, freshDays)];
    return new Set(
      [...goalsByDay].flatMap(([other, goals]) => (other >= first && other <= last ? goals : [])),
    );
  };

  const planned: Line[] = [];
  const open: DailyId[] = [];
  // Every good line is kept before any is dealt, so that a new line cannot spoil a later one.
  for (let day = addDays(edition.firstDay, -freshDays); day <= to; day = addDays(day, 1)) {
    const id = { ...kind, day };
    const board = boardOn(almanac.calendar, id);
    if (day < edition.firstDay && !board) continue;
    if (day < edition.firstDay || day < from) {
      const fixed = dailyOf(almanac, id);
      goalsByDay.set(day, goalWords(fixed));
      if (!board) planned.push({ day, game, board: fixed.board });
    } else if (board && isGoodBoard(lexicon, game, board, { avoid: goalsNear(day) }))
      goalsByDay.set(day, goalWords(solvePrinted(lexicon, game, board)));
    else open.push(id);
  }

  for (const id of open) {
    const wishes = { avoid: goalsNear(id.day) };
    for (let deals = 1; !goalsByDay.has(id.day); deals++) {
      const puzzle = dealAsWished(lexicon, kind, `${seedOf(edition, id)}/${deals}`, wishes);
      if (puzzle.unkept && deals === MOST_DEALS)
        throw new InputError(
          `the best ${kindTitle(kind)} found for ${id.day} lacks: ${puzzle.unkept.join("; ")}`,
        );
      if (puzzle.unkept) continue;
      goalsByDay.set(id.day, goalWords(puzzle));
      planned.push({ day: id.day, game, board: puzzle.board });
    }
  }
  return planned;
}
