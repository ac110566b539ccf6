/** What all of rooms' routes are made with. */
import { RoomSchema } from "../../protocol/rooms.ts";
import type { Asker, PlayerRoute } from "../players/asker.ts";
import type { PostLimits } from "../post-limits.ts";
import type { Route } from "../route.ts";
import { noSuchRoom, type RoomAccess } from "./access.ts";
import type { RoomLimits } from "./limits.ts";
import type { Snapshot } from "./snapshots.ts";
import { printView } from "./view.ts";

export interface RoomParts {
  readonly access: RoomAccess;
  readonly limits: RoomLimits;
  readonly crowdOf: PostLimits["crowdOf"];
  /** Makes a route whose path follows `rooms`. */
  route<Body = undefined>(route: PlayerRoute<Body>): Route;
}

/** What each takes in a database, at most. A room's is mostly its puzzle. */
export const BYTES = { room: 100_000, seat: 1000, move: 60 };
export const THE_ROOM = {
  description: "The room, as the asker may see it",
  name: "Room",
  schema: RoomSchema,
};
export const NOT_IN_IT = { 404: "The asker is in no such room" };
export const NO_STORE = { "Cache-Control": "no-store" };

export function viewFor({ player }: Asker, room: Snapshot | undefined): Response {
  if (!room) throw noSuchRoom();
  const headers = { ...NO_STORE, "Content-Type": "application/json" };
  return new Response(printView(room, player, Date.now()), { headers });
}
