import cluster from "node:cluster";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6, Server as NetServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { InputError } from "../core/input-error.ts";
import type { Offers } from "../languages/almanac.ts";
import { assembleSite } from "../site/assemble.ts";
import { type AppOptions, createApp } from "./app.ts";
import { groupRoutes } from "./groups/routes.ts";
import { groupTableRoutes } from "./groups/table-routes.ts";
import { policyFor } from "./headers.ts";
import { createLimits, type LimitOptions } from "./limits.ts";
import { playerRoutes } from "./players/routes.ts";
import { cachedDailies } from "./puzzles/dailies.ts";
import { type DealQueue, startDealQueue } from "./puzzles/queue.ts";
import { puzzleRoutes } from "./puzzles/routes.ts";
import { startRooms } from "./rooms/start.ts";
import { lostBoards } from "./standings/lost-boards.ts";
import { recordTrialRow } from "./standings/queries.ts";
import { standingsRoutes } from "./standings/routes.ts";
import { wordCountRoutes } from "./standings/word-counts.ts";
import { causeOf } from "./store/database.ts";
import { openStore } from "./store/store.ts";
import { syncRoutes } from "./sync/routes.ts";
import { keepTidy } from "./tidy.ts";

export interface ServerOptions extends AppOptions, LimitOptions {
  readonly offers: Offers;
  /** The server listens on this address and port. */
  readonly address: string;
  readonly port: number;
  readonly database: string;
  readonly siteUrl?: string | undefined;
}

export interface RunningServer {
  readonly url: string;
  /** Throws an `InputError` with the cause, unless the database would take a result now. Gives a warning about what it holds, if there is one. */
  checkDatabase(): Promise<string | undefined>;
  /** Answers the requests under way, then lets go of the port and the database, all within eight seconds. */
  stop(): Promise<void>;
}

/** An idle connection is kept for longer than deploy/Caddyfile keeps it, so that the proxy is the one to close it. */
const KEEP_ALIVE_MS = 65_000;
/** While stopping, open connections get this long to send a request that was already on its way. */
const IDLE_GRACE_MS = 500;
/** While stopping, a request gets longer than the store waits for the database, which still has time to close. */
const BUSY_GRACE_MS = 6000;
/** A request must arrive whole in this time. Pages give up on a post after as long. */
const REQUEST_MS = 15_000;
const TIMEOUTS = {
  keepAliveTimeout: KEEP_ALIVE_MS,
  headersTimeout: REQUEST_MS,
  requestTimeout: REQUEST_MS,
  connectionsCheckingInterval: 1000,
};

const LISTEN_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is in use; choose another with --port",
  EACCES: "this user may not use that port",
  EADDRNOTAVAIL: "this machine has no such address",
};

/** Several servers in one process may share a `queue`, and so one copy of the words. */
export async function startServer(
  options: ServerOptions,
  report: (line: string) => void,
  queue: DealQueue = startDealQueue(options.offers),
): Promise<RunningServer> {
  const { offers, address, port, siteUrl } = options;
  const store = await openStore(options.database, report);
  const headers = new Map([["Content-Security-Policy", policyFor(options.embedOrigins)]]);
  const site = await assembleSite({ offers, api: store.hasDriver ? "./" : undefined, siteUrl, headers });
  const dailies = cachedDailies(offers, queue);
  const services = { store, dailies, limits: createLimits(options) };
  const rooms = startRooms(services, options, queue, report);
  const features = [
    puzzleRoutes(services),
    standingsRoutes(services),
    wordCountRoutes(services),
    syncRoutes(services),
    playerRoutes(services),
    groupRoutes(services),
    groupTableRoutes(services),
    rooms.routes,
  ];
  // HTTP/1.0, which health checks still speak, needs no Host header.
  const answer = getRequestListener(createApp(site, features, options, report).fetch, {
    hostname: "localhost",
  });

  let stopping = false;
  const server = createServer(TIMEOUTS, (request, response) => {
    if (stopping) response.setHeader("Connection", "close");
    void answer(request, response);
  });
  // This drops a client that has stopped reading its answer.
  server.setTimeout(KEEP_ALIVE_MS);

  try {
    await once(server.listen(port, address), "listening");
  } catch (error) {
    await store.close();
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot listen on ${address}:${port}: ${LISTEN_FAULTS[code] ?? message}`);
  }

  // The store logs its own outages.
  const lost = lostBoards(store, offers).catch(() => undefined);
  void lost.then((line) => line && report(line));
  const stopTidying = keepTidy(store, dailies, report);
  return {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${(server.address() as AddressInfo).port}/`,
    checkDatabase: () =>
      store
        .migrated()
        .then(() => store.write(recordTrialRow))
        .then(() => lost)
        .catch((error: unknown) => {
          throw new InputError(`cannot use the database: ${causeOf(error)}`);
        }),
    async stop() {
      stopping = true;
      stopTidying();
      rooms.endStreams();
      await drain(server);
      await Promise.all([queue.close(), store.close()]);
    },
  };
}

async function drain(server: Server): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), IDLE_GRACE_MS);
  const busy = setTimeout(() => server.closeAllConnections(), BUSY_GRACE_MS);
  // The HTTP server's own close drops idle connections at once, and with them any request in transit.
  await new Promise((closed) => NetServer.prototype.close.call(server, closed));
  // A connection that the primary had already sent is handed back only if this process is still here to do it.
  if (cluster.isWorker) await sleep(IDLE_GRACE_MS);
  clearInterval(idle);
  clearTimeout(busy);
}
