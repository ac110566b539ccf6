/** Tells the host who plays, and how the puzzles went. It only reads, and only what the standings store anyway. */
import pLimit from "p-limit";
import { addDays, type Day, FIRST_DAY, localDay, oldestDay } from "../../core/day.ts";
import { sum } from "../../core/numbers.ts";
import { recordOf } from "../../play/game.ts";
import type { DailyId } from "../../play/puzzle.ts";
import type { Step } from "../feature.ts";
import { type Dailies, dailyNamed, idInName } from "../puzzles/dailies.ts";
import type { GuestServices } from "../services.ts";
import { type Counts, countRows } from "../standings/queries.ts";
import { isShown } from "../standings/replay.ts";
import type { Size } from "../store/guest.ts";
import type { Reader } from "../store/store.ts";
import { type Attendance, attendanceOf, readHabits } from "./attendance.ts";
import { type Difficulty, difficultyOf, type Outcome, outcomeOf } from "./difficulty.ts";

export interface Report extends Attendance, Difficulty {
  readonly from: Day;
  readonly to: Day;
  readonly results: number;
  readonly languages: readonly { readonly language: string; readonly results: number }[];
  /** `missed` has only days before this one, which is still being played somewhere. */
  readonly missedBefore: Day;
  /** These results are for boards that the word lists given do not deal, so they are in no level, par or missed word. */
  readonly unknownResults: number;
  /** `bytesAYear` is the growth at the pace of the last 30 days, or null with too few results to tell. */
  readonly database: Size & { readonly bytesAYear: number | null };
}

interface Played {
  readonly puzzle: string;
  readonly id: DailyId;
  readonly results: number;
}

const PACE_DAYS = 30;
/** With fewer results than this, most of a database is its empty tables. */
const FEWEST_TO_TELL_GROWTH = 1000;
/** Dealing and compressing each have a thread, which several puzzles at once keep busy. */
const PUZZLES_AT_ONCE = 8;

/** The report covers the last `days`, or else every day since the first result. */
export async function makeReport(
  services: GuestServices,
  days: number | undefined,
  step: Step,
): Promise<Report> {
  const { store, dailies } = services;
  const today = localDay(new Date(Date.now()));
  const earliest = [FIRST_DAY, days ? addDays(today, 1 - days) : FIRST_DAY].sort()[1] as Day;
  const { counts, habits } = await store.read(async (db) => ({
    counts: await db
      .selectFrom("results")
      .select(({ fn }) => ["puzzle", fn.countAll().as("results")])
      .groupBy("puzzle")
      .execute(),
    habits: await readHabits(db, earliest),
  }));
  const all = counts.flatMap(({ puzzle, results }): Played[] => {
    const id = idInName(puzzle);
    return id ? [{ puzzle, id, results: Number(results) }] : [];
  });
  const played = all.filter(({ id }) => id.day >= earliest);
  // Somewhere on Earth, tomorrow's dailies may have results already.
  const dates = [today, ...played.map(({ id }) => id.day)].sort();
  const [from, to] = [days ? earliest : (dates[0] as Day), dates.at(-1) as Day];

  const missedBefore = oldestDay(Date.now());
  const tallies = await store.read((db) => readTallies(db, played));
  const outcomes = await pLimit(PUZZLES_AT_ONCE).map(played, (each, place) =>
    judge(dailies, each, tallies[place] as Counts, missedBefore).finally(step),
  );
  const known = outcomes.flatMap((outcome) => (outcome?.results ? [outcome] : []));
  const languages = [...new Set(played.map(({ id }) => id.language as string))].map((language) => ({
    language,
    results: resultsIn(played.filter(({ id }) => id.language === language)),
  }));
  const size = await store.measure();
  return {
    from,
    to,
    results: resultsIn(played),
    ...attendanceOf(habits, from, to),
    languages: languages.sort((a, b) => b.results - a.results),
    ...difficultyOf(known),
    missedBefore,
    unknownResults: resultsIn(played.filter((_, place) => !outcomes[place])),
    database: { ...size, bytesAYear: growthOf(size, all, today) },
  };
}

function resultsIn(played: readonly Played[]): number {
  return sum(played.map(({ results }) => results));
}

/** One transaction serves every daily, since beginning one costs more than reading a daily's tallies. */
async function readTallies(db: Reader, played: readonly Played[]): Promise<Counts[]> {
  const tallies: Counts[] = [];
  for (const { puzzle, id } of played) tallies.push(await countRows(db, puzzle, recordOf(id).histogramSpan));
  return tallies;
}

async function judge(
  dailies: Dailies,
  { puzzle, id }: Played,
  counts: Counts,
  missedBefore: Day,
): Promise<Outcome | undefined> {
  const daily = await dailyNamed(dailies, puzzle);
  if (!daily) return undefined;
  const mayShow = (word: string): boolean =>
    id.day < missedBefore && isShown(daily, dailies.edition(id), word);
  return outcomeOf(daily, id.language as string, counts, mayShow);
}

/** Each result is taken to bring its share of all that is stored, saved games included. A young site's pace is that of its own days. */
function growthOf({ bytes, free }: Size, all: readonly Played[], today: Day): number | null {
  if (resultsIn(all) < FEWEST_TO_TELL_GROWTH) return null;
  const lately = all.filter(({ id }) => id.day >= addDays(today, -PACE_DAYS) && id.day < today);
  const isYoung = all.every(({ id }) => id.day >= addDays(today, -PACE_DAYS));
  const days = isYoung ? new Set(lately.map(({ id }) => id.day)).size : PACE_DAYS;
  return days === 0 ? null : Math.round((((bytes - free) / resultsIn(all)) * resultsIn(lately) * 365) / days);
}
