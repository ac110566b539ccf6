import { sql } from "kysely";
import { addDays } from "../../core/day.ts";
import { hashColumn } from "../players/stored-secrets.ts";
import { inBatches } from "../store/batches.ts";
import { primary, required } from "../store/columns.ts";
import type { HadColumn } from "../store/leftovers.ts";
import type { Writer } from "../store/store.ts";

declare module "../store/database.ts" {
  interface Tables {
    /** `owner` is a member's id. `began` is a UTC date, and so is `seen`, when a member last looked. */
    groups: { id: string; name: string; invite: string; owner: string; seen: string; began: string };
    /** `place` is the order of joining, and `since` the Monday of the member's first week. */
    members: {
      id: string;
      group: string;
      player: string;
      nickname: string;
      likeness: string;
      place: number;
      since: string;
    };
    /** A row credits a member with a result. Only the rows of weeks that are still open are ever added or removed. */
    points: {
      group: string;
      day: string;
      puzzle: string;
      member: string;
      place: number;
      /** The seat is the member's id, until linking hands it to another of theirs. It is null once they have gone. */
      seat: string | null;
      /** A result from release 1 or 2 has only its `moves`, until its stars have been worked out. */
      stars: number | null;
      moves: string | null;
    };
    /** A reaction goes from one member to another's result. `day` is the daily's date. */
    reactions: {
      group: string;
      day: string;
      puzzle: string;
      sender: string;
      receiver: string;
      reaction: string;
    };
  }
}

/** No earlier release had this column, so where it is found, both migrations have outlasted the restore of a dump. */
const isMigrated = (had: HadColumn): boolean => had("groups", "began");

export async function createGroupTables(db: Writer, had: HadColumn): Promise<void> {
  if (isMigrated(had)) return;
  await db.schema
    .createTable("groups")
    .addColumn("id", "text", primary)
    .addColumn("name", "text", required)
    .addColumn("invite", "text", (column) => column.notNull().unique())
    .addColumn("owner", "text", required)
    .addColumn("seen", "text", required)
    .execute();
  await db.schema
    .createTable("members")
    .addColumn("id", "text", primary)
    .addColumn("group", "text", required)
    .addColumn("player", "text", required)
    .addColumn("nickname", "text", required)
    .addColumn("likeness", "text", required)
    .addColumn("place", "integer", required)
    .addUniqueConstraint("members_once", ["group", "player"])
    .execute();
  await db.schema.createIndex("members_by_player").on("members").column("player").execute();
  await db.schema
    .createTable("weeks")
    .addColumn("group", "text", required)
    .addColumn("monday", "text", required)
    .addColumn("points", "text", required)
    .addPrimaryKeyConstraint("weeks_key", ["group", "monday"])
    .execute();
  await db.schema
    .createTable("reactions")
    .addColumn("group", "text", required)
    .addColumn("day", "text", required)
    .addColumn("puzzle", "text", required)
    .addColumn("sender", "text", required)
    .addColumn("receiver", "text", required)
    .addColumn("reaction", "text", required)
    .addPrimaryKeyConstraint("reactions_key", ["group", "day", "puzzle", "sender", "receiver"])
    .execute();
}

/** Release 2 counted a week from its members' results until it was settled, and then kept each day's points in `weeks`. */
export async function createPoints(db: Writer, had: HadColumn): Promise<void> {
  if (isMigrated(had)) return;
  await hashColumn(db, "members", "player");
  for (const [table, column] of [
    ["groups", "began"],
    ["members", "since"],
  ] as const)
    await db.schema
      .alterTable(table)
      .addColumn(column, "text", (added) => added.notNull().defaultTo(""))
      .execute();
  await db.schema
    .createTable("points")
    .addColumn("group", "text", required)
    .addColumn("day", "text", required)
    .addColumn("puzzle", "text", required)
    .addColumn("member", "text", required)
    .addColumn("place", "integer", required)
    .addColumn("seat", "text")
    .addColumn("stars", "integer")
    .addColumn("moves", "text")
    .addPrimaryKeyConstraint("points_key", ["group", "day", "puzzle", "member"])
    .execute();
  await sql`create index if not exists points_to_work_out on points (puzzle) where moves is not null`.execute(
    db,
  );
  // The table has rows if it has outlasted the restore of an older dump.
  await db.deleteFrom("points").execute();
  await sql`insert into points select "group", day, puzzle, id, place, id, null, moves
    from members join results on results.player = members.player`.execute(db);

  const members = await db.selectFrom("members").select(["id", "place"]).execute();
  const places = new Map(members.map(({ id, place }) => [id, place]));
  const { rows } = await sql<{ group: string; monday: string; points: string }>`select * from weeks`.execute(
    db,
  );
  for (const { group, monday, points } of rows) {
    await db
      .deleteFrom("points")
      .where("group", "=", group)
      .where((where) => where.between("day", monday, addDays(monday, 6)))
      .execute();
    const settled = Object.entries(JSON.parse(points) as Record<string, (number | null)[]>).flatMap(
      ([member, days]) =>
        days.flatMap((stars, offset) => {
          const [seat, place = 0] = [places.has(member) ? member : null, places.get(member)];
          return stars === null
            ? []
            : [{ group, day: addDays(monday, offset), puzzle: "", member, place, seat, stars }];
        }),
    );
    for (const batch of inBatches(settled)) await db.insertInto("points").values(batch).execute();
  }
  await db.schema.dropTable("weeks").execute();
}
