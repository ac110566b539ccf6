/** Makes every change to a room but a move. Each holds the room's lock, and goes through `changeRoom` so that it is noticed. */
import type { MadeSet } from "../../play/made.ts";
import {
  COUNTDOWN_MS,
  MOST_PLAYERS,
  ROOM_CODE_ALPHABET,
  ROOM_CODE_LENGTH,
  ROOM_LIFE_MS,
  type Room,
  type RoomRefusal,
} from "../../protocol/rooms.ts";
import type { Limits } from "../http/limits.ts";
import { Problem } from "../http/problem.ts";
import { areAlike, type Nickname } from "../players/names.ts";
import type { RoundPuzzle } from "../puzzles/rounds.ts";
import type { Tables } from "../store/database.ts";
import { randomCode, randomId } from "../store/random-keys.ts";
import type { Reader, Writer } from "../store/store.ts";
import { nowIn } from "./clock.ts";
import { isEveryoneDone, type Snapshot, Snapshots } from "./snapshots.ts";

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
): Promise<string> {
  const now = Date.now();
  const room = {
    host: leader,
    host_seen: now,
    crowd: bucket,
    expires: now + ROOM_LIFE_MS,
    language,
    next: JSON.stringify(next),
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
}

/** Joining again keeps the seat, even in a locked room, and only changes the nickname. */
export async function takeSeat(
  db: Writer,
  room: Snapshot,
  player: string,
  nickname: Nickname,
): Promise<void> {
  const { code, seats } = room;
  const mine = seats.get(player);
  if (mine?.nickname === nickname.nickname) return;
  if (!mine) {
    const earlier = db
      .selectFrom("room_seats")
      .select("id")
      .where((where) => where.and({ room: code, player }));
    if (await earlier.executeTakeFirst())
      throw refusal(403, "removed", "the host has removed you from this room");
    if (room.locked && room.leader !== player) throw refusal(403, "locked", "the host has locked this room");
    if (seats.size >= MOST_PLAYERS)
      throw refusal(409, "room-full", `a room has ${MOST_PLAYERS} players at most`);
  }
  const others = [...seats.values()].filter((seat) => seat !== mine);
  if (others.some(({ likeness }) => areAlike(likeness, nickname.likeness)))
    throw refusal(409, "nickname-taken", "another player has that nickname, or one that looks like it");

  if (mine) await db.updateTable("room_seats").set(nickname).where("id", "=", mine.id).execute();
  else {
    const [id, place] = [randomId(), (others.at(-1)?.place ?? 0) + 1];
    await db
      .insertInto("room_seats")
      .values({ room: code, id, player, place, removed: 0, ...nickname })
      .execute();
  }
  await changeRoom(db, code);
}

/** The seat's words and scores go with it. A player who is `barred` cannot come back under the same id. */
export async function vacateSeat(
  db: Writer,
  code: string,
  seat: string,
  barred: boolean = false,
): Promise<void> {
  await db
    .deleteFrom("room_plays")
    .where((where) => where.and({ room: code, seat }))
    .execute();
  if (barred)
    await db
      .updateTable("room_seats")
      .set({ removed: 1, nickname: "", likeness: "" })
      .where("id", "=", seat)
      .execute();
  else await db.deleteFrom("room_seats").where("id", "=", seat).execute();
  await changeRoom(db, code);

  const room = (await new Snapshots().load(db, [code])).get(code);
  if (room && isEveryoneDone(room)) await endRound(db, room);
}

/** Those who were removed may join again, as new players. */
export async function readmitAll(db: Writer, code: string): Promise<void> {
  await db
    .deleteFrom("room_seats")
    .where((where) => where.and({ room: code, removed: 1 }))
    .execute();
  await changeRoom(db, code);
}

export async function endRound(db: Writer, room: Snapshot): Promise<void> {
  if (room.reached >= room.ends) return;
  const ends = Math.min(nowIn(room), room.ends);
  await changeRoom(db, room.code, { starts: Math.min(room.starts, ends), ends, host_seen: ends });
}

export async function deleteRoom(db: Writer, code: string): Promise<void> {
  for (const table of ["room_plays", "room_seats", "room_boards"] as const)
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
