import cluster from "node:cluster";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6, Server as NetServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { InputError } from "../core/input-error.ts";
import { assembleSite } from "../site/assemble.ts";
import type { Publisher } from "../site/brand/brand.ts";
import { type AppOptions, createApp } from "./app.ts";
import { policyFor } from "./http/headers.ts";
import type { DealQueue } from "./puzzles/queue.ts";
import { puzzleRoutes } from "./puzzles/routes.ts";
import { openServices, type ServiceOptions } from "./services.ts";
import { recordTrialRow } from "./standings/queries.ts";
import { causeOf } from "./store/database.ts";
import { keepTidy } from "./tidy.ts";

export interface ServerOptions extends AppOptions, ServiceOptions, Publisher {
  /** The server listens on this address and port. */
  readonly address: string;
  readonly port: number;
  readonly siteUrl?: string | undefined;
}

export interface RunningServer {
  readonly url: string;
  /** Throws an `InputError` with the cause, unless the database would take a result now. */
  checkDatabase(): Promise<void>;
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

/** A school's phones all connect at once after a restart, and any past Node's usual 511 would wait seconds to try again. */
const WAITING_CONNECTIONS = 4096;

const LISTEN_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is in use; choose another with --port",
  EACCES: "this user may not use that port",
  EADDRNOTAVAIL: "this machine has no such address",
};

/** Several servers in one process may share a `queue`, and so one copy of the words. */
export async function startServer(
  options: ServerOptions,
  report: (line: string) => void,
  queue?: DealQueue,
): Promise<RunningServer> {
  const { offers, address, port, siteUrl, log, brand, contact } = options;
  const services = await openServices(options, report, queue);
  const { store, dailies, features } = services;
  const headers = new Map([["Content-Security-Policy", policyFor(options.embedOrigins)]]);
  const api = store.hasDriver ? "./" : undefined;
  const site = await assembleSite({ offers, api, siteUrl, log, headers, brand, contact });
  const ending = new AbortController();
  const stopping = ending.signal;
  const routes = [
    puzzleRoutes(dailies),
    ...features.map((feature) => feature.routes(services, { address, stopping })),
  ];
  // HTTP/1.0, which health checks still speak, needs no Host header.
  const answer = getRequestListener(createApp(site, routes, options, report).fetch, {
    hostname: "localhost",
  });

  const server = createServer(TIMEOUTS, (request, response) => {
    if (stopping.aborted) response.setHeader("Connection", "close");
    void answer(request, response);
  });
  // This drops a client that has stopped reading its answer.
  server.setTimeout(KEEP_ALIVE_MS);

  try {
    await once(server.listen(port, address, WAITING_CONNECTIONS), "listening");
  } catch (error) {
    await services.close();
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot listen on ${address}:${port}: ${LISTEN_FAULTS[code] ?? message}`);
  }

  keepTidy(services, stopping);
  return {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${(server.address() as AddressInfo).port}/`,
    checkDatabase: () =>
      store
        .migrated()
        .then(() => store.write(recordTrialRow))
        .catch((error: unknown) => {
          throw new InputError(`cannot use the database: ${causeOf(error)}`);
        }),
    async stop() {
      ending.abort();
      await drain(server);
      await services.close();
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
