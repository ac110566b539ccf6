/** Rooms let a class or a party play the same board at once, for a day. */
import type { Feature } from "../feature.ts";
import { playerGuard } from "../players/asker.ts";
import { hashColumn } from "../players/stored-secrets.ts";
import { RoomAccess } from "./access.ts";
import { Dealer } from "./dealer.ts";
import { leaveAllRooms, moveRooms, roomsOf } from "./identity.ts";
import { leaderRoutes } from "./leader-routes.ts";
import { startMoveQueue } from "./moves.ts";
import type { RoomParts } from "./parts.ts";
import { forgetRemovals, roomPlaces } from "./places.ts";
import { clearOldRooms, lockOf } from "./rooms.ts";
import { seatRoutes } from "./seat-routes.ts";
import { Snapshots } from "./snapshots.ts";
import { Streams } from "./streams.ts";
import { addNamesAndGoals, createRoomTables } from "./tables.ts";

export const rooms: Feature = {
  migrations: {
    "005-rooms": createRoomTables,
    async "010-rooms-by-id"(db) {
      await hashColumn(db, "rooms", "host");
      await hashColumn(db, "room_seats", "player");
    },
    "013-room-names-and-goals": addNamesAndGoals,
  },
  routes(services, { address, stopping }) {
    const { store, limits, offers, queue, report } = services;
    const snapshots = new Snapshots();
    const moves = startMoveQueue(store, snapshots);
    const streams = new Streams(store, snapshots, moves, report);
    // Streams never end by themselves, so they would hold up a stop.
    stopping.addEventListener("abort", () => streams.close());
    const parts: RoomParts = {
      limits,
      offers,
      asPlayer: playerGuard(services, limits.roomRequests, true),
      accessFor: (c) => new RoomAccess(snapshots, moves, c.var.asker, c.req),
    };
    const forSeats = seatRoutes(parts, streams, moves);
    return leaderRoutes(parts, new Dealer(offers, queue), address).route("/", forSeats);
  },
  holdings: async (db, player) => ({ room: new Set(await roomsOf(db, player)).size }),
  locksOf: async (db, player) => (await roomsOf(db, player)).map(lockOf),
  prepareMerge: async () => moveRooms,
  erase: leaveAllRooms,
  forget: forgetRemovals,
  places: roomPlaces,
  async tidy({ store }, time) {
    for (let total = 0; ; ) {
      const cleared = await store.write((db) => clearOldRooms(db, time), ["old rooms"]);
      if (cleared === 0) return { "old room": total };
      total += cleared;
    }
  },
};
