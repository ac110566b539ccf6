/** Makes every change to a room but a move or a seat. Each holds the room's lock, and goes through `changeRoom` so that it is noticed. */

import { goalWords, recordOf } from "../../play/game.ts";
import type { MadeSet } from "../../play/made.ts";
import {
  COUNTDOWN_MS,
  ROOM_CODE_ALPHABET,
  ROOM_CODE_LENGTH,
  ROOM_LIFE_MS,
  type Room,
  type RoomRefusal,
} from "../../protocol/rooms.ts";
import type { Limits } from "../http/limits.ts";
import { Problem } from "../http/problem.ts";
import type { RoundPuzzle } from "../puzzles/rounds.ts";
import type { Tables } from "../store/database.ts";
import { randomCode } from "../store/random-keys.ts";
import type { Reader, Writer } from "../store/store.ts";
import { nowIn } from "./clock.ts";
import type { Snapshot } from "./snapshots.ts";
import type { Goal } from "./tables.ts";

/** A player, and a bucket of addresses, may have this many open rooms. A school of sixty classes can open three each. */
const MOST_OPEN_ROOMS = { player: 20, address: 200 };

/** Says what the coming rounds are. Players see `next`, but not `set`, which has the maker's words. */
export interface Schedule {
  readonly next: Room["next"];
  readonly set: MadeSet | undefined;
}

const IN_LOBBY = { locked: 0, round: 0, starts: 0, ends: 0, version: 1, roster: 1 };

export function lockOf(code: string): string {
  return `room ${code}`;
}

export function refusal(status: number, code: RoomRefusal, detail: string): Problem {
  return new Problem(status, detail, {}, code);
}

export async function changeRoom(
  db: Writer,
  code: string,
  changes: Partial<Tables["rooms"]> = {},
): Promise<void> {
  await db
    .updateTable("rooms")
    .set((value) => ({ ...changes, version: value("version", "+", 1), roster: value("version", "+", 1) }))
    .where("code", "=", code)
    .execute();
}

export async function createRoom(
  db: Writer,
  leader: string,
  bucket: number | undefined,
  language: string,
  { next, set }: Schedule,
  friendlyNames: boolean = false,
): Promise<string> {
  const now = Date.now();
  const room = {
    host: leader,
    host_seen: now,
    crowd: bucket,
    expires: now + ROOM_LIFE_MS,
    language,
    next: JSON.stringify(next),
    friendly_names: Number(friendlyNames),
    ...IN_LOBBY,
  };
  for (;;) {
    const code = randomCode(ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH);
    const { numInsertedOrUpdatedRows } = await db
      .insertInto("rooms")
      .values({ code, ...room })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!numInsertedOrUpdatedRows) continue;
    await db
      .insertInto("room_boards")
      .values({ room: code, made: set ? JSON.stringify(set) : null })
      .execute();
    return code;
  }
}

export async function refuseIfManyOpen(
  db: Reader,
  limits: Limits,
  leader: string,
  bucket: number,
): Promise<void> {
  const now = Date.now();
  for (const [who, whose] of [
    ["player", { host: leader }],
    ["address", { crowd: bucket }],
  ] as const) {
    const { open, first } = await db
      .selectFrom("rooms")
      .select(({ fn }) => [fn.countAll().as("open"), fn.min("expires").as("first")])
      .where((where) => where.and(whose))
      .where("expires", ">", now)
      .executeTakeFirstOrThrow();
    if (Number(open) < MOST_OPEN_ROOMS[who]) continue;
    const wait = Math.ceil((Number(first) - now) / 1000);
    throw limits.refusal(`this ${who} has ${MOST_OPEN_ROOMS[who]} open rooms`, wait, "too-many-rooms");
  }
}

export async function reschedule(db: Writer, code: string, { next, set }: Schedule): Promise<void> {
  await changeRoom(db, code, { next: JSON.stringify(next) });
  await db
    .updateTable("room_boards")
    .set({ made: set ? JSON.stringify(set) : null })
    .where("room", "=", code)
    .execute();
}

/** Tells whether a schedule asks for the made puzzle that is under way, or names nothing else, and only its length is new. */
export async function differsOnlyInLength(
  db: Reader,
  room: Snapshot,
  { next, set }: Schedule,
): Promise<boolean> {
  if (!room.next.made || next.seconds === room.next.seconds) return false;
  if (set) return JSON.stringify(set) === JSON.stringify(await madeSetOf(db, room.code));
  return next.game === room.next.game && next.level === room.next.level;
}

export async function changeLength(db: Writer, { code, next }: Snapshot, seconds: number): Promise<void> {
  await changeRoom(db, code, { next: JSON.stringify({ ...next, seconds }) });
}

export async function madeSetOf(db: Reader, code: string): Promise<MadeSet | undefined> {
  const row = await db.selectFrom("room_boards").select("made").where("room", "=", code).executeTakeFirst();
  return row?.made ? (JSON.parse(row.made) as MadeSet) : undefined;
}

/** After a made puzzle's last board, the rounds are fresh ones. */
export async function startRound(db: Writer, room: Snapshot, puzzle: RoundPuzzle): Promise<void> {
  const { code, round, next } = room;
  const { made, seconds } = next;
  const starts = nowIn(room) + COUNTDOWN_MS;
  const rest = made && made.board < made.boards ? { ...made, board: made.board + 1 } : undefined;
  await changeRoom(db, code, {
    round: round + 1,
    starts,
    ends: starts + seconds * 1000,
    next: JSON.stringify({ ...next, made: rest }),
  });
  await db
    .updateTable("room_boards")
    .set({ puzzle: JSON.stringify(puzzle) })
    .where("room", "=", code)
    .execute();
  const spellings = recordOf(puzzle).madeOf(puzzle)?.spellings;
  const goals = goalWords(puzzle).map((word, place): Goal => ({ word, spelling: spellings?.[place] }));
  // A row may have outlasted the restore of an older dump, which took the room back some rounds.
  await db
    .insertInto("room_goals")
    .values({ room: code, round: round + 1, goals: JSON.stringify(goals) })
    .onConflict((conflict) =>
      conflict.columns(["room", "round"]).doUpdateSet({ goals: JSON.stringify(goals) }),
    )
    .execute();
}

export async function endRound(db: Writer, room: Snapshot): Promise<void> {
  if (room.reached >= room.ends) return;
  const ends = Math.min(nowIn(room), room.ends);
  await changeRoom(db, room.code, { starts: Math.min(room.starts, ends), ends, host_seen: ends });
}

export async function deleteRoom(db: Writer, code: string): Promise<void> {
  for (const table of ["room_plays", "room_goals", "room_seats", "room_boards"] as const)
    await db.deleteFrom(table).where("room", "=", code).execute();
  await db.deleteFrom("rooms").where("code", "=", code).execute();
}

/** Rooms are cleared a few at a time, to keep each write short. */
const ROOMS_CLEARED_AT_ONCE = 50;

/** Deletes some rooms whose day is up, and counts them. */
export async function clearOldRooms(db: Writer, now: number): Promise<number> {
  const old = await db
    .selectFrom("rooms")
    .select("code")
    .where("expires", "<=", now)
    .orderBy("code")
    .limit(ROOMS_CLEARED_AT_ONCE)
    .execute();
  for (const { code } of old) await deleteRoom(db, code);
  return old.length;
}
