/** Makes a group's table for a week from the points that its members were credited with. It writes nothing. */
import { addDays, type Day, mondayOf } from "../../core/day.ts";
import { sum } from "../../core/numbers.ts";
import { GAMES } from "../../play/game.ts";
import { DAYS_THAT_COUNT, type GroupWeek } from "../../protocol/groups.ts";
import type { Asker } from "../players/asker.ts";
import { type Dailies, dailyNamed } from "../puzzles/dailies.ts";
import type { Tables } from "../store/database.ts";
import { membershipIn } from "./members.ts";
import { firstOpenMonday, pointsInWeek, starsIn } from "./points.ts";
import { shown } from "./results.ts";

/** Pages say this in their own language. */
const FORMER_MEMBER = { nickname: "a former member", you: false, former: true } as const;

export async function weekTable(asker: Asker, dailies: Dailies, id: string, day: Day): Promise<GroupWeek> {
  const monday = mondayOf(day);
  const settled = monday < firstOpenMonday();
  const { group, members, me, credits } = await asker.read(async (db, player) => ({
    ...(await membershipIn(db, id, player)),
    credits: await pointsInWeek(db, id, monday),
  }));
  const points = await pointsByDay(dailies, credits);

  const seats = new Map(members.map((member) => [member.id, shown(member, me)]));
  const isBeforeGroup = group.began > addDays(monday, 6);
  // An ended week lists those who were there for it, even if they have gone.
  const present = members.flatMap(({ id: seat, place, since }) =>
    !settled || since <= monday || isBeforeGroup ? [{ member: seat, seat, place }] : [],
  );
  const listed = new Map<string, Omit<GroupWeek["members"][number], "days" | "points">>();
  for (const { member, seat } of [...present, ...(settled ? credits : [])].sort(
    (a, b) => a.place - b.place,
  )) {
    const holder = seat === null ? FORMER_MEMBER : seats.get(seat);
    if (holder) listed.set(member, { ...holder, id: member });
  }
  const rows = Array.from(listed.values(), (member) => {
    const days = Array.from(
      { length: 7 },
      (_, offset) => points.get(`${member.id} ${addDays(monday, offset)}`) ?? null,
    );
    const best = days.map((each) => each ?? 0).sort((a, b) => b - a);
    return { ...member, days, points: sum(best.slice(0, DAYS_THAT_COUNT)) };
  });
  rows.sort((a, b) => b.points - a.points);
  // A group that begins on a Monday morning is in time for the last hours of a week that it took no part in.
  const most = isBeforeGroup ? 0 : (rows[0]?.points ?? 0);
  return {
    monday,
    settled,
    members: rows,
    winners: rows.flatMap((row) => (most > 0 && row.points === most ? [row.id] : [])),
  };
}

/** A star is a point. A member gets the points of their best puzzle of each game, listed by their id and the day. */
async function pointsByDay(
  dailies: Dailies,
  credits: readonly Tables["points"][],
): Promise<Map<string, number>> {
  const withLogs = new Set(credits.flatMap(({ puzzle, moves }) => (moves ? [puzzle] : [])));
  const puzzles = new Map(
    await Promise.all(Array.from(withLogs, async (name) => [name, await dailyNamed(dailies, name)] as const)),
  );
  const [best, points] = [new Map<string, number>(), new Map<string, number>()];
  for (const { member, day, puzzle, stars, moves } of credits) {
    const daily = puzzles.get(puzzle);
    const earned = daily && moves ? starsIn(daily, moves) : stars;
    if (earned === null) continue;
    const key = `${member} ${day}`;
    const inGame = `${key} ${GAMES.find((game) => puzzle.includes(game))}`;
    const before = best.get(inGame) ?? 0;
    best.set(inGame, Math.max(before, earned));
    points.set(key, (points.get(key) ?? 0) + Math.max(0, earned - before));
  }
  return points;
}
