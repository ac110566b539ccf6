/** Puts together one process's share of rooms. */

import type { Offers } from "../../languages/almanac.ts";
import { API_PATH } from "../../protocol/site.ts";
import { type PlayerRoute, playerRoute, type Services } from "../players/asker.ts";
import type { LimitOptions } from "../post-limits.ts";
import type { DealQueue } from "../puzzles/queue.ts";
import type { Route } from "../route.ts";
import { RoomAccess } from "./access.ts";
import { Dealer } from "./dealer.ts";
import { hostRoutes } from "./host-routes.ts";
import { roomLimits } from "./limits.ts";
import { startMoveQueue } from "./moves.ts";
import { seatRoutes } from "./routes.ts";
import { Snapshots } from "./snapshots.ts";
import { Streams } from "./streams.ts";

export interface RoomOptions extends LimitOptions {
  readonly offers: Offers;
  /** The address that the server listens on. */
  readonly host: string;
}

export interface Rooms {
  readonly routes: readonly Route[];
  /** Streams never end by themselves, so a server that is stopping calls this first. */
  endStreams(): void;
}

export function startRooms(
  { store, limits: { crowdOf } }: Services,
  options: RoomOptions,
  queue: DealQueue,
  report: (line: string) => void,
): Rooms {
  const snapshots = new Snapshots();
  const access = new RoomAccess(snapshots);
  const streams = new Streams(store, snapshots, report);
  const dealer = new Dealer(options.offers, queue);
  const playMove = startMoveQueue(store, snapshots);
  const limits = roomLimits(options);

  const route = <Body = undefined>({ path, handle, ...rest }: PlayerRoute<Body>): Route =>
    playerRoute<Body>(store, {
      ...rest,
      path: `/${API_PATH}rooms${path}`,
      hasOwnLimits: true,
      handle(asker, body) {
        limits.countRequest(asker.request);
        return handle(asker, body);
      },
    });

  const parts = { route, access, limits, crowdOf };
  return {
    routes: [...hostRoutes(parts, dealer, options.host), ...seatRoutes(parts, streams, playMove)],
    endStreams: () => streams.close(),
  };
}
