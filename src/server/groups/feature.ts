/** Groups have members, a table for each day and each week, and reactions. */
import { addDays, utcDay } from "../../core/day.ts";
import { MOST_GROUPS } from "../../protocol/groups.ts";
import type { Counts, Feature } from "../feature.ts";
import { Problem } from "../http/problem.ts";
import type { Reader, Writer } from "../store/store.ts";
import { deleteGroup, groupsOf, leaveAllGroups, moveMemberships } from "./members.ts";
import { groupPlaces } from "./places.ts";
import { creditResults, MEMBERSHIP_LOCK, workOutStars } from "./points.ts";
import { groupRoutes } from "./routes.ts";
import { groupTableRoutes } from "./table-routes.ts";
import { createGroupTables, createPoints } from "./tables.ts";

/** A group that no member has looked at for this long is deleted. */
const IDLE_DAYS = 180;
const REACTIONS_KEPT_DAYS = 60;
/** Groups are cleared a few at a time, to keep the lock short. */
const GROUPS_CLEARED_AT_ONCE = 500;

const countGroups = async (db: Reader, player: string): Promise<number> =>
  (await groupsOf(db, player)).length;

async function clearIdleGroups(db: Writer, time: number): Promise<Counts> {
  const daysAgo = (days: number): string => addDays(utcDay(time), -days);
  const idle = await db
    .selectFrom("groups")
    .select("id")
    .where("seen", "<", daysAgo(IDLE_DAYS))
    .limit(GROUPS_CLEARED_AT_ONCE)
    .execute();
  for (const { id } of idle) await deleteGroup(db, id);
  const old = await db
    .deleteFrom("reactions")
    .where("day", "<", daysAgo(REACTIONS_KEPT_DAYS))
    .executeTakeFirst();
  return { "idle group": idle.length, "old reaction": Number(old.numDeletedRows) };
}

export const groups: Feature = {
  migrations: { "004-groups": createGroupTables, "009-points": createPoints },
  routes: (services) => groupRoutes(services).route("/", groupTableRoutes(services)),
  holdings: async (db, player) => ({ group: await countGroups(db, player) }),
  locksOf: async () => [MEMBERSHIP_LOCK],
  async prepareMerge({ store }, from, to) {
    // Linking loses no group, so it may pass the usual limit, but not without bound.
    const count = await store.read(async (db) => (await countGroups(db, from)) + (await countGroups(db, to)));
    if (count > 2 * MOST_GROUPS) throw new Problem(409, "the two players hold too much to be joined");
    return moveMemberships;
  },
  erase: leaveAllGroups,
  onResult: creditResults,
  catchUp: workOutStars,
  tidy: ({ store }, time) => store.write((db) => clearIdleGroups(db, time), [MEMBERSHIP_LOCK]),
  places: groupPlaces,
};
