/** Counts who played on each day, and who came back, from the dates of each player's results. */
import { sql } from "kysely";
import { addDays, type Day, mondayOf } from "../../core/day.ts";
import type { Reader } from "../store/store.ts";

export interface Attendance {
  /** This many players have a result on any of the days. */
  readonly players: number;
  readonly days: readonly { readonly day: Day; readonly players: number; readonly results: number }[];
  /** Players are counted by how many of the days they played. The last band has no `most`. */
  readonly daysPlayed: readonly {
    readonly least: number;
    readonly most: number | null;
    readonly players: number;
  }[];
  /** Newcomers are counted by the week of their first daily. `cameBack` in the next week, which is null until that has ended. */
  readonly weeks: readonly {
    readonly monday: Day;
    readonly newcomers: number;
    readonly cameBack: number | null;
  }[];
}

/** Players who have the same dates are counted together. */
export interface Habit {
  readonly first: Day;
  /** This has the date of each result within the report, with nothing between them. */
  readonly dates: string;
  readonly players: number | string;
}

const BANDS = [1, 2, 4, 8, 31];
const DATE_LENGTH = "YYYY-MM-DD".length;

/** This reads only the index of players and days, once and in order. */
export function readHabits(db: Reader, from: Day): Promise<Habit[]> {
  const players = db
    .selectFrom("results")
    .select([
      sql<Day>`min(day)`.as("first"),
      sql<string>`string_agg(case when day >= ${from} then day else '' end, '')`.as("dates"),
    ])
    .groupBy("player");
  return db
    .selectFrom(players.as("players"))
    .select(["first", "dates", sql<number>`count(*)`.as("players")])
    .where("dates", "!=", "")
    .groupBy(["first", "dates"])
    .execute();
}

/** Every day from `from` to `to` is listed, whether or not anyone played. */
export function attendanceOf(habits: readonly Habit[], from: Day, to: Day): Attendance {
  const days = new Map<Day, { day: Day; monday: Day; players: number; results: number }>();
  const weeks = new Map<Day, { monday: Day; next: Day; newcomers: number; cameBack: number }>();
  for (let day = from; day <= to; day = addDays(day, 1)) {
    const monday = mondayOf(day);
    days.set(day, { day, monday, players: 0, results: 0 });
    weeks.set(monday, { monday, next: addDays(monday, 7), newcomers: 0, cameBack: 0 });
  }
  const bands = BANDS.map((least, place) => {
    const next = BANDS[place + 1];
    return { least, most: next ? next - 1 : null, players: 0 };
  });

  let total = 0;
  for (const { first, dates, players: count } of habits) {
    const players = Number(count);
    const played = new Set<{ monday: Day; players: number }>();
    for (let at = 0; at < dates.length; at += DATE_LENGTH) {
      const day = days.get(dates.slice(at, at + DATE_LENGTH));
      if (!day) continue;
      day.results += players;
      played.add(day);
    }
    const band = bands.findLast(({ least }) => played.size >= least);
    if (!band) continue;
    total += players;
    for (const each of [band, ...played]) each.players += players;
    const week = weeks.get(days.get(first)?.monday ?? "");
    if (!week) continue;
    week.newcomers += players;
    if ([...played].some(({ monday }) => monday === week.next)) week.cameBack += players;
  }

  return {
    players: total,
    days: Array.from(days.values(), ({ day, players, results }) => ({ day, players, results })),
    daysPlayed: bands,
    weeks: Array.from(weeks.values(), ({ monday, next, newcomers, cameBack }) => ({
      monday,
      newcomers,
      cameBack: addDays(next, 6) < to ? cameBack : null,
    })),
  };
}
