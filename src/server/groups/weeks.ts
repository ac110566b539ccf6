/** A week's points are counted from the members' results until the week is settled, and are then kept as they were. */
import { addDays, type Day, mondayOf, utcMidnight } from "../../core/day.ts";
import { sum } from "../../core/numbers.ts";
import { GAMES, recordOf } from "../../play/game.ts";
import { type Daily, type DailyId, featuredSize, sizeOf } from "../../play/puzzle.ts";
import { DAYS_THAT_COUNT, type GroupWeek } from "../../protocol/groups.ts";
import type { Asker } from "../players/asker.ts";
import { type Dailies, dailiesOn, type NamedDaily } from "../puzzles/dailies.ts";
import { wordsStored } from "../standings/queries.ts";
import type { Writer } from "../store/store.ts";
import { type MemberRow, membershipIn } from "./members.ts";
import { type Posted, postedOn, puzzlesOf, shown } from "./results.ts";
import type { Points } from "./tables.ts";

/** Baker Island, where each date ends last, is at UTC−12. */
const LATEST_ZONE_MS = 12 * 3_600_000;

export function isOverEverywhere(monday: Day, now: number): boolean {
  return now >= utcMidnight(addDays(monday, 7)) + LATEST_ZONE_MS;
}

export async function weekTable(asker: Asker, dailies: Dailies, id: string, day: Day): Promise<GroupWeek> {
  const monday = mondayOf(day);
  const week = Array.from({ length: 7 }, (_, offset) => addDays(monday, offset));
  const named = thoseThatCount(dailies, await dailiesOn(dailies, week));
  const { members, me, kept, posted } = await asker.read(async (db) => {
    const membership = await membershipIn(db, id, asker.player);
    const row = await db
      .selectFrom("weeks")
      .select("points")
      .where("group", "=", id)
      .where("monday", "=", monday)
      .executeTakeFirst();
    return { ...membership, kept: row?.points, posted: row ? [] : await postedOn(db, id, named) };
  });
  const points = kept ? (JSON.parse(kept) as Points) : await countPoints(dailies, members, posted, week);
  const rows = members.map((member) => {
    const days = points[member.id] ?? week.map(() => null);
    const best = days.map((each) => each ?? 0).sort((a, b) => b - a);
    return { ...shown(member, me), days, points: sum(best.slice(0, DAYS_THAT_COUNT)) };
  });
  rows.sort((a, b) => b.points - a.points);
  const winners = rows.flatMap((row) => (row.points > 0 && row.points === rows[0]?.points ? [row.id] : []));
  return { monday, settled: kept !== undefined, members: rows, winners };
}

/** Where a day has a featured size, and the site's words make a puzzle of it, no other size counts. */
function thoseThatCount(dailies: Dailies, named: readonly NamedDaily[]): NamedDaily[] {
  const gameOf = ({ game, day, language }: DailyId): string => `${game} ${day} ${language}`;
  const isFeatured = ({ id, puzzle }: NamedDaily): boolean =>
    puzzle !== "" && sizeOf(id) === featuredSize(id.game, id.day, dailies.edition(id).number);
  const withFeatured = new Set(named.filter(isFeatured).map(({ id }) => gameOf(id)));
  return named.filter((daily) => isFeatured(daily) || !withFeatured.has(gameOf(daily.id)));
}

/** A star is a point. A player gets the points of their best puzzle of each game on each day. */
async function countPoints(
  dailies: Dailies,
  members: readonly MemberRow[],
  posted: readonly Posted[],
  week: readonly Day[],
): Promise<Points> {
  const puzzles = await puzzlesOf(dailies, posted);
  const best = new Map<string, number>();
  for (const { puzzle, player, moves } of posted) {
    const daily = puzzles.get(puzzle) as Daily;
    const key = `${player} ${daily.day} ${daily.game}`;
    // The log was replayed when it was posted, so its words are all that is needed.
    const stars = recordOf(daily).goalsReached(daily, wordsStored(moves)).length;
    best.set(key, Math.max(stars, best.get(key) ?? 0));
  }
  const pointsOn = (player: string, day: Day): number | null => {
    const stars = GAMES.flatMap((game) => best.get(`${player} ${day} ${game}`) ?? []);
    return stars.length > 0 ? sum(stars) : null;
  };
  return Object.fromEntries(members.map(({ id, player }) => [id, week.map((day) => pointsOn(player, day))]));
}

/** If two members settle a week at once, the first stands. */
export async function settleWeek(db: Writer, group: string, { monday, members }: GroupWeek): Promise<void> {
  const points = JSON.stringify(Object.fromEntries(members.map(({ id, days }) => [id, days])));
  await db
    .insertInto("weeks")
    .values({ group, monday, points })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
