import cluster from "node:cluster";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6, Server as NetServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { InputError } from "../core/input-error.ts";
import type { Offers } from "../languages/almanac.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import { GAMES } from "../play/game.ts";
import { API_PATH } from "../protocol/site.ts";
import { assembleSite } from "../site/assemble.ts";
import { createApp } from "./app.ts";
import { groupRoutes } from "./groups/routes.ts";
import { groupTableRoutes } from "./groups/table-routes.ts";
import { corsHandler, securityHeaders } from "./headers.ts";
import { playerRoutes } from "./players/routes.ts";
import { type LimitOptions, postLimits } from "./post-limits.ts";
import { cachedDailies } from "./puzzles/dailies.ts";
import { startDealQueue } from "./puzzles/queue.ts";
import { puzzleRoutes } from "./puzzles/routes.ts";
import { requestLog } from "./request-log.ts";
import { startRooms } from "./rooms/start.ts";
import { lostBoards } from "./standings/lost-boards.ts";
import { recordTrialRow } from "./standings/queries.ts";
import { standingsRoutes } from "./standings/routes.ts";
import { wordCountRoutes } from "./standings/word-counts.ts";
import { causeOf } from "./store/database.ts";
import { openStore } from "./store/store.ts";
import { syncRoutes } from "./sync/routes.ts";
import { keepTidy } from "./tidy.ts";

export interface ServerOptions extends LimitOptions {
  readonly offers: Offers;
  readonly host: string;
  readonly port: number;
  readonly database: string;
  readonly origins: readonly string[];
  readonly embedOrigins: readonly string[];
  readonly log: boolean;
  readonly siteUrl?: string | undefined;
}

export interface RunningServer {
  readonly url: string;
  /** Throws an `InputError` with the cause, unless the database would take a result now. Gives a warning about what it holds, if there is one. */
  checkDatabase(): Promise<string | undefined>;
  /** Answers the requests under way, then lets go of the port and the database, all within eight seconds. */
  stop(): Promise<void>;
}

/** Longer than deploy/Caddyfile keeps an idle connection, so that the proxy is the one to close it. */
const KEEP_ALIVE_MS = 65_000;
/** While stopping, open connections get this long to send a request that was already on its way. */
const IDLE_GRACE_MS = 500;
/** Longer than the store waits for the database, and short enough to leave it time to close. */
const BUSY_GRACE_MS = 6000;
/** A request must arrive whole in this time. Pages give up on a post after as long. */
const REQUEST_MS = 15_000;
const TIMEOUTS = {
  keepAliveTimeout: KEEP_ALIVE_MS,
  headersTimeout: REQUEST_MS,
  requestTimeout: REQUEST_MS,
  connectionsCheckingInterval: 1000,
};

/** The default language has no code in its addresses, but a program that puts any language's there should work. */
const DEFAULT_BY_CODE = new RegExp(
  `^(/${API_PATH})${DEFAULT_LANGUAGE}/(?=(?:standings|${GAMES.join("|")})/)`,
);

const LISTEN_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is in use; choose another with --port",
  EACCES: "this user may not use that port",
  EADDRNOTAVAIL: "this machine has no such address",
};

export async function startServer(
  options: ServerOptions,
  report: (line: string) => void,
): Promise<RunningServer> {
  const { offers, host, port, origins, siteUrl } = options;
  const store = await openStore(options.database, report);
  const headers = securityHeaders(options.embedOrigins);
  const site = await assembleSite({ offers, api: store.hasDriver ? "./" : undefined, siteUrl, headers });
  const queue = startDealQueue(offers);
  const dailies = cachedDailies(offers, queue);
  const limits = postLimits(options);
  const services = { store, limits };
  const rooms = startRooms(services, options, queue, report);
  const routes = [
    ...puzzleRoutes(dailies),
    ...standingsRoutes(dailies, store, limits),
    ...wordCountRoutes(dailies, store),
    ...syncRoutes(services),
    ...playerRoutes(services, dailies),
    ...groupRoutes(services),
    ...groupTableRoutes(services, dailies),
    ...rooms.routes,
  ];
  // HTTP/1.0, which health checks still speak, needs no Host header.
  const answer = getRequestListener(createApp(site, routes, limits, report).fetch, { hostname: "localhost" });
  const handleCors = corsHandler(origins, report);
  const log = options.log ? requestLog(process.stderr) : undefined;

  let stopping = false;
  const server = createServer(TIMEOUTS, (request, response) => {
    log?.(request, response);
    request.url = request.url?.replace(DEFAULT_BY_CODE, "$1");
    for (const [name, value] of headers) response.setHeader(name, value);
    if (stopping) response.setHeader("Connection", "close");
    if (!handleCors(request, response)) void answer(request, response);
  });
  // Drops a client that has stopped reading its answer.
  server.setTimeout(KEEP_ALIVE_MS);

  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    await store.close();
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot listen on ${host}:${port}: ${LISTEN_FAULTS[code] ?? message}`);
  }

  // The store logs its own outages.
  const lost = lostBoards(store, offers).catch(() => undefined);
  void lost.then((line) => line && report(line));
  const stopTidying = keepTidy(store, dailies, report);
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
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
