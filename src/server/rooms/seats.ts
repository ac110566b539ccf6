/** Seats players, names them and lets them go. Each change holds the room's lock. */
import { MOST_PLAYERS } from "../../protocol/rooms.ts";
import { Problem } from "../http/problem.ts";
import { friendlyNickname } from "../players/friendly-names.ts";
import { areAlike, type Nickname } from "../players/names.ts";
import { randomId } from "../store/random-keys.ts";
import type { Writer } from "../store/store.ts";
import { roundsFinished } from "./clock.ts";
import { changeRoom, endRound, refusal } from "./rooms.ts";
import { isEveryoneDone, type Seat, type Snapshot, Snapshots } from "./snapshots.ts";

function othersIn({ seats }: Snapshot, seat: string | undefined): Seat[] {
  return [...seats.values()].filter(({ id }) => id !== seat);
}

function checkFree(others: readonly Seat[], nickname: Nickname): Nickname {
  if (others.some(({ likeness }) => areAlike(likeness, nickname.likeness)))
    throw refusal(409, "nickname-taken", "another player has that nickname, or one that looks like it");
  return nickname;
}

/** Joining again keeps the seat, even in a locked room. It only changes the nickname, and not one that was given. */
export async function takeSeat(
  db: Writer,
  room: Snapshot,
  player: string,
  typed: Nickname | undefined,
): Promise<void> {
  const { code, seats } = room;
  const mine = seats.get(player);
  if (mine && (mine.given || room.friendlyNames || mine.nickname === typed?.nickname)) return;
  const earlier = await db
    .selectFrom("room_seats")
    .selectAll()
    .where((where) => where.and({ room: code, player }))
    .executeTakeFirst();
  const others = othersIn(room, earlier?.id);
  if (earlier?.removed) throw refusal(403, "removed", "the host has removed you from this room");
  if (!mine && room.locked && room.leader !== player)
    throw refusal(403, "locked", "the host has locked this room");
  if (others.length >= MOST_PLAYERS)
    throw refusal(409, "room-full", `a room has ${MOST_PLAYERS} players at most`);

  const given = room.friendlyNames || earlier?.given === 1;
  const choose = async (): Promise<Nickname> => {
    if (given) return friendlyNickname(room.language, others);
    if (!typed) throw new Problem(400, "nickname: it has nothing to see", {}, "empty");
    return checkFree(others, typed);
  };

  // A player who left comes back to their row of the results, if they have one.
  if (earlier && others.length < seats.size) {
    const name = given ? {} : await choose();
    await db
      .updateTable("room_seats")
      .set({ ...name, last_round: null })
      .where("id", "=", earlier.id)
      .execute();
  } else {
    const seat = {
      id: randomId(),
      ...(await choose()),
      place: (others.at(-1)?.place ?? 0) + 1,
      given: Number(given),
      first_round: roundsFinished(room) + 1,
    };
    if (earlier) await db.deleteFrom("room_seats").where("id", "=", earlier.id).execute();
    await db
      .insertInto("room_seats")
      .values({ room: code, player, removed: 0, ...seat })
      .execute();
  }
  await changeRoom(db, code);
}

/** Gives a seat a name that its player cannot change: the one chosen, or else a friendly one. */
export async function renameSeat(db: Writer, room: Snapshot, seat: string, chosen?: Nickname): Promise<void> {
  const name = chosen
    ? checkFree(othersIn(room, seat), chosen)
    : await friendlyNickname(room.language, [...room.seats.values()]);
  await db
    .updateTable("room_seats")
    .set({ ...name, given: 1 })
    .where("id", "=", seat)
    .execute();
  await changeRoom(db, room.code);
}

/** A player who has seen a round to its end stays in the results. Any other leaves no trace but that they were renamed. */
export async function leaveSeat(db: Writer, room: Snapshot, { id, given, firstRound }: Seat): Promise<void> {
  if (firstRound > roundsFinished(room))
    return vacateSeat(db, room.code, id, given && !room.friendlyNames ? { last_round: 0 } : undefined);
  await db.updateTable("room_seats").set({ last_round: room.round }).where("id", "=", id).execute();
  await carryOnWithout(db, room.code);
}

/** The seat's name, words and scores go. With a `mark`, its row stays, so that its player is known if they come back. */
export async function vacateSeat(
  db: Writer,
  code: string,
  seat: string,
  mark?: { readonly removed: 1 } | { readonly last_round: 0 },
): Promise<void> {
  await db
    .deleteFrom("room_plays")
    .where((where) => where.and({ room: code, seat }))
    .execute();
  if (mark)
    await db
      .updateTable("room_seats")
      .set({ ...mark, nickname: "", likeness: "" })
      .where("id", "=", seat)
      .execute();
  else await db.deleteFrom("room_seats").where("id", "=", seat).execute();
  await carryOnWithout(db, code);
}

/** The player who has gone may be the only one whom the round was waiting for. */
async function carryOnWithout(db: Writer, code: string): Promise<void> {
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
