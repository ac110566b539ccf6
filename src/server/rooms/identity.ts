/** Moves or gives up a player's seats and rooms when they link a device or delete their data. */

import type { Tables } from "../store/database.ts";
import type { Reader, Writer } from "../store/store.ts";
import { changeRoom } from "./rooms.ts";
import { vacateSeat } from "./seats.ts";

type SeatRow = Tables["room_seats"];

function seatsHeld(db: Reader, player: string): Promise<SeatRow[]> {
  return db.selectFrom("room_seats").selectAll().where("player", "=", player).execute();
}

async function roomsLed(db: Reader, player: string): Promise<string[]> {
  return (await db.selectFrom("rooms").select("code").where("host", "=", player).execute()).map(
    ({ code }) => code,
  );
}

/** Lists the rooms that a player leads or sits in. */
export async function roomsOf(db: Reader, player: string): Promise<string[]> {
  return [...(await roomsLed(db, player)), ...(await seatsHeld(db, player)).map(({ room }) => room)];
}

/** A room outlasts its leader, and its players then start their own rounds. A removed player stays removed. */
export async function leaveAllRooms(db: Writer, player: string): Promise<void> {
  for (const code of await roomsLed(db, player)) await changeRoom(db, code, { host: null });
  for (const { room, id, removed } of await seatsHeld(db, player))
    if (!removed) await vacateSeat(db, room, id);
}

/** In a room where both sit, the seat with more points stays. */
export async function moveRooms(db: Writer, from: string, to: string): Promise<void> {
  for (const code of await roomsLed(db, from)) await changeRoom(db, code, { host: to });
  const held = await seatsHeld(db, to);
  for (const seat of await seatsHeld(db, from)) {
    const twin = held.find(({ room }) => room === seat.room);
    if (twin) {
      const worse = (await worthOf(db, seat)) > (await worthOf(db, twin)) ? twin : seat;
      await vacateSeat(db, seat.room, worse.id);
      // A player who is still in the room on either device stays in it.
      if (worse.last_round === null)
        await db
          .updateTable("room_seats")
          .set({ last_round: null })
          .where("id", "in", [seat.id, twin.id])
          .where("last_round", ">", 0)
          .execute();
    }
    await db.updateTable("room_seats").set({ player: to }).where("id", "=", seat.id).execute();
    await changeRoom(db, seat.room);
  }
}

async function worthOf(db: Reader, { room, id, removed, last_round }: SeatRow): Promise<number> {
  const { points } = await db
    .selectFrom("room_plays")
    .select(({ fn }) => fn.sum("score").as("points"))
    .where((where) => where.and({ room, seat: id }))
    .executeTakeFirstOrThrow();
  return removed || last_round === 0 ? -1 : Number(points);
}
