/** Puts together one process's share of rooms. */
import type { Offers } from "../../languages/almanac.ts";
import { playerGuard } from "../players/asker.ts";
import type { DealQueue } from "../puzzles/queue.ts";
import type { Routes } from "../route.ts";
import type { Services } from "../services.ts";
import { RoomAccess } from "./access.ts";
import { Dealer } from "./dealer.ts";
import { leaderRoutes } from "./leader-routes.ts";
import { startMoveQueue } from "./moves.ts";
import type { RoomParts } from "./parts.ts";
import { seatRoutes } from "./seat-routes.ts";
import { Snapshots } from "./snapshots.ts";
import { Streams } from "./streams.ts";

export interface Rooms {
  readonly routes: Routes;
  /** Streams never end by themselves, so a server that is stopping calls this first. */
  endStreams(): void;
}

export function startRooms(
  services: Services,
  { offers, address }: { readonly offers: Offers; readonly address: string },
  queue: DealQueue,
  report: (line: string) => void,
): Rooms {
  const { store, limits } = services;
  const snapshots = new Snapshots();
  const streams = new Streams(store, snapshots, report);
  const parts: RoomParts = {
    limits,
    asPlayer: playerGuard(services, "roomRequests"),
    accessFor: (c) => new RoomAccess(snapshots, c.var.asker, c.req.param("code") ?? ""),
  };
  const forLeaders = leaderRoutes(parts, new Dealer(offers, queue), address);
  const forSeats = seatRoutes(parts, streams, startMoveQueue(store, snapshots));
  return { routes: forLeaders.route("/", forSeats), endStreams: () => streams.close() };
}
