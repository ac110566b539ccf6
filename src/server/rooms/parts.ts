/** The routes for a room's leader and for its players share these parts. */
import type { HonoRequest } from "hono";
import type { Offers } from "../../languages/almanac.ts";
import { RoomSchema } from "../../protocol/rooms.ts";
import type { Limits } from "../http/limits.ts";
import { json } from "../http/route.ts";
import type { Asker, PlayerGuard } from "../players/asker.ts";
import type { RoomAccess } from "./access.ts";

export interface RoomParts {
  readonly limits: Limits;
  readonly offers: Offers;
  readonly asPlayer: PlayerGuard;
  /** Gives access to the room whose code is in the request's path. */
  accessFor(context: { readonly req: HonoRequest; readonly var: { readonly asker: Asker } }): RoomAccess;
}

/** Each of these takes at most this much in a database. A room's size is mostly its puzzle. */
export const BYTES = { room: 100_000, seat: 1000, move: 60 };
export const THE_ROOM = { 200: json("Room", RoomSchema, "The room, as the asker may see it") };
export const NOT_IN_IT = { 404: "The asker is in no such room" };
