import { type BigInteger, primary, required } from "../store/columns.ts";
import type { HadColumn } from "../store/leftovers.ts";
import type { Writer } from "../store/store.ts";

/** A goal is a word that earns a star. Only a maker's has a spelling here. */
export interface Goal {
  readonly word: string;
  readonly spelling?: string | undefined;
}

declare module "../store/database.ts" {
  interface Tables {
    /** Times are milliseconds since 1970. */
    rooms: {
      code: string;
      /** This column holds the room's leader, and is null once they have deleted their data. */
      host: string | null;
      /** This column holds the time of the leader's last request, or of the last change of phase if that is later. */
      host_seen: BigInteger;
      /** This column holds the bucket of the address that made the room, for the limit on open rooms. */
      crowd: number | null;
      expires: BigInteger;
      language: string;
      locked: number;
      friendly_names: number;
      /** This column holds `Room["next"]` as JSON. */
      next: string;
      /** The round is 0 in the lobby. */
      round: number;
      starts: BigInteger;
      ends: BigInteger;
      /** Every change adds one, and so does every commit of moves. `roster` is the version of the last change that was not a move. */
      version: number;
      roster: number;
    };
    /** A `MadeSet` and the round's `Puzzle` are large, so they stay out of the row that every move rewrites. */
    room_boards: { room: string; made: string | null; puzzle: string | null };
    /** A round's `Goal`s outlast its puzzle, as JSON, for the results. */
    room_goals: { room: string; round: number; goals: string };
    /** A removed player's seat stays, to keep them out. `place` is the order of joining. */
    room_seats: {
      room: string;
      id: string;
      player: string;
      nickname: string;
      likeness: string;
      place: number;
      removed: number;
      /** This column is 1 if the name was given, so that the player cannot change it. */
      given: number;
      /** The player was in the rounds from first to last. The last is null until they leave, and 0 if they left with no results. */
      first_round: number;
      last_round: number | null;
    };
    /** A row is one seat's log in one round, with its score. `time` is the milliseconds taken to reach the score. */
    room_plays: {
      room: string;
      round: number;
      seat: string;
      moves: string;
      score: number;
      stars: number;
      time: number;
      done: number;
      version: number;
    };
  }
}

/** No earlier release had this column, so where it is found, the tables have outlasted the restore of a dump. */
const isMigrated = (had: HadColumn): boolean => had("room_seats", "given");

export async function createRoomTables(db: Writer, had: HadColumn): Promise<void> {
  if (isMigrated(had)) return;
  await db.schema
    .createTable("rooms")
    .addColumn("code", "text", primary)
    .addColumn("host", "text")
    .addColumn("host_seen", "bigint", required)
    .addColumn("crowd", "integer")
    .addColumn("expires", "bigint", required)
    .addColumn("language", "text", required)
    .addColumn("locked", "integer", required)
    .addColumn("next", "text", required)
    .addColumn("round", "integer", required)
    .addColumn("starts", "bigint", required)
    .addColumn("ends", "bigint", required)
    .addColumn("version", "integer", required)
    .addColumn("roster", "integer", required)
    .execute();
  await db.schema.createIndex("rooms_by_host").on("rooms").column("host").execute();
  await db.schema.createIndex("rooms_by_crowd").on("rooms").column("crowd").execute();
  await db.schema
    .createTable("room_boards")
    .addColumn("room", "text", primary)
    .addColumn("made", "text")
    .addColumn("puzzle", "text")
    .execute();
  await db.schema
    .createTable("room_seats")
    .addColumn("room", "text", required)
    .addColumn("id", "text", primary)
    .addColumn("player", "text", required)
    .addColumn("nickname", "text", required)
    .addColumn("likeness", "text", required)
    .addColumn("place", "integer", required)
    .addColumn("removed", "integer", required)
    .addUniqueConstraint("room_seats_once", ["room", "player"])
    .execute();
  await db.schema.createIndex("room_seats_by_player").on("room_seats").column("player").execute();
  await db.schema
    .createTable("room_plays")
    .addColumn("room", "text", required)
    .addColumn("round", "integer", required)
    .addColumn("seat", "text", required)
    .addColumn("moves", "text", required)
    .addColumn("score", "integer", required)
    .addColumn("stars", "integer", required)
    .addColumn("time", "integer", required)
    .addColumn("done", "integer", required)
    .addColumn("version", "integer", required)
    .addPrimaryKeyConstraint("room_plays_key", ["room", "round", "seat"])
    .execute();
}

export async function addNamesAndGoals(db: Writer, had: HadColumn): Promise<void> {
  await db.schema
    .createTable("room_goals")
    .addColumn("room", "text", required)
    .addColumn("round", "integer", required)
    .addColumn("goals", "text", required)
    .addPrimaryKeyConstraint("room_goals_key", ["room", "round"])
    .execute();
  if (isMigrated(had)) return;
  for (const [table, name] of [
    ["rooms", "friendly_names"],
    ["room_seats", "given"],
    ["room_seats", "first_round"],
  ] as const)
    await db.schema
      .alterTable(table)
      .addColumn(name, "integer", (column) => required(column).defaultTo(0))
      .execute();
  await db.schema.alterTable("room_seats").addColumn("last_round", "integer").execute();
}
