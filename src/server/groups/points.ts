/**
 * A result is credited to its player's seats only while its week is open, and only an open week's credits are taken
 * back. So an ended week cannot change, whoever joins, leaves, links or looks.
 */
import { addDays, type Day, mondayOf, oldestDay } from "../../core/day.ts";
import type { Daily } from "../../play/puzzle.ts";
import type { Services } from "../feature.ts";
import { dailyNamed } from "../puzzles/dailies.ts";
import { goalIndexes, wordsStored } from "../standings/queries.ts";
import { inPaddedLists } from "../store/batches.ts";
import type { Tables } from "../store/database.ts";
import type { Reader, Writer } from "../store/store.ts";

/** All groups share one lock, because these writes are rare, and linking a device touches many groups at once. */
export const MEMBERSHIP_LOCK = "memberships";

/**
 * Gives the Monday of the oldest week that has not ended everywhere.
 * The latest time seen is not used, because one reading a year ahead would then close a year's weeks.
 */
export function firstOpenMonday(): Day {
  return mondayOf(oldestDay(Date.now()));
}

/** Credits all of a player's seats with whatever they lack of the player's results in the open weeks. */
export async function creditResults(db: Writer, player: string): Promise<void> {
  const credits = db
    .selectFrom("members")
    .innerJoin("results", "results.player", "members.player")
    .select(["group", "day", "puzzle", "id as member", "place", "id as seat", "stars"])
    .select((value) => value.case().when("stars", "is", null).then(value.ref("moves")).end().as("moves"))
    .where("members.player", "=", player)
    .where("day", ">=", firstOpenMonday())
    .where("extra", "=", 0);
  await db
    .insertInto("points")
    .columns(["group", "day", "puzzle", "member", "place", "seat", "stars", "moves"])
    .expression(credits)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Takes back a seat's credits in the open weeks. Those of the ended weeks stay, under `heir` or under nobody. */
export async function releasePoints(
  db: Writer,
  { group, id: seat }: Pick<Tables["members"], "group" | "id">,
  heir: string | null,
): Promise<void> {
  await db
    .deleteFrom("points")
    .where((where) => where.and({ group, seat }))
    .where("day", ">=", firstOpenMonday())
    .execute();
  if (heir === seat) return;
  await db
    .updateTable("points")
    .set({ seat: heir })
    .where((where) => where.and({ group, seat }))
    .execute();
}

export function pointsInWeek(db: Reader, group: string, monday: Day): Promise<Tables["points"][]> {
  return db
    .selectFrom("points")
    .selectAll()
    .where("group", "=", group)
    .where((where) => where.between("day", monday, addDays(monday, 6)))
    .execute();
}

/** The log was replayed when it was posted, so its words are all that is needed. */
export function starsIn(daily: Daily, moves: string): number {
  return goalIndexes(daily, wordsStored(moves)).length;
}

/** Puts stars in place of the logs of results from releases 1 and 2. */
export async function workOutStars({ store, dailies }: Services): Promise<void> {
  const waiting = (db: Reader) => db.selectFrom("points").where("moves", "is not", null);
  for (const { puzzle } of await store.read((db) => waiting(db).select("puzzle").distinct().execute())) {
    const daily = await dailyNamed(dailies, puzzle);
    if (!daily) continue;
    const replaceLogs = async (db: Writer): Promise<void> => {
      const rows = await waiting(db).select(["member", "moves"]).where("puzzle", "=", puzzle).execute();
      const worked = rows.map(({ member, moves }) => ({ member, stars: starsIn(daily, moves as string) }));
      for (const stars of new Set(worked.map((row) => row.stars))) {
        for (const members of inPaddedLists(
          worked.flatMap((row) => (row.stars === stars ? [row.member] : [])),
        )) {
          await db
            .updateTable("points")
            .set({ stars, moves: null })
            .where("puzzle", "=", puzzle)
            .where("moves", "is not", null)
            .where("member", "in", members)
            .execute();
        }
      }
    };
    await store.write(replaceLogs, [MEMBERSHIP_LOCK]);
  }
}
