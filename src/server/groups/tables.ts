import type { Kysely } from "kysely";
import { primary, required } from "../store/columns.ts";

/** Each member has their points for each day from Monday, or null for a day with no result. */
export type Points = Readonly<Record<string, (number | null)[]>>;

export interface GroupTables {
  /** `owner` is a member's id, and `seen` the UTC date on which a member last looked. */
  groups: { id: string; name: string; invite: string; owner: string; seen: string };
  /** `likeness` is the same for nicknames that look alike. `place` is the order of joining. */
  members: { id: string; group: string; player: string; nickname: string; likeness: string; place: number };
  /** A week gets a row once it is over and settled. `points` is `Points` as JSON. */
  weeks: { group: string; monday: string; points: string };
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

export async function createGroupTables(db: Kysely<unknown>): Promise<void> {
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
