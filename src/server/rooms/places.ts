/** The host finds and closes rooms, and renames their players, with these. Each change raises the version, so that streams show it. */
import { readRoomCode } from "../../protocol/rooms.ts";
import type { Place, Places } from "../feature.ts";
import type { Writer } from "../store/store.ts";
import { changeRoom, deleteRoom, lockOf } from "./rooms.ts";

export const roomPlaces: Places = {
  noun: "room",
  lockOf,
  async list(db, only) {
    const rows = await db
      .selectFrom("rooms")
      .leftJoin("room_seats", (join) => join.onRef("room", "=", "code").on("removed", "=", 0))
      .select(["code", "player", "nickname", "likeness"])
      .where("expires", ">", Date.now())
      .$if(only !== undefined, (query) => query.where("code", "=", readRoomCode(only as string) ?? ""))
      .orderBy("code")
      .orderBy("place")
      .execute();
    const rooms = new Map<string, Place>();
    for (const { code, player, nickname, likeness } of rows) {
      const seat = player && nickname && likeness ? [{ player, nickname, likeness }] : [];
      rooms.set(code, { id: code, people: [...(rooms.get(code)?.people ?? []), ...seat] });
    }
    return [...rooms.values()];
  },
  async renamePlayer(db, room, player, nickname) {
    await db
      .updateTable("room_seats")
      .set({ ...nickname, given: 1 })
      .where((where) => where.and({ room, player, removed: 0 }))
      .execute();
    await changeRoom(db, room);
  },
  close: deleteRoom,
};

/** A player whose secrets are all shut out needs no seat to keep them out of a room. */
export async function forgetRemovals(db: Writer, player: string): Promise<void> {
  const seats = await db.deleteFrom("room_seats").where("player", "=", player).returning("room").execute();
  for (const { room } of seats) await changeRoom(db, room);
}
