/**
 * Runs the built server inside a test's own process, which spares each start the loading of Node and the libraries.
 * Tests of flags, signals and the request log start a real process with `serve` instead.
 */
import { beforeAll, type TestContext } from "vitest";
import type * as BuiltIn from "../languages/built-in.ts";
import type * as Queue from "../server/puzzles/queue.ts";
import type * as Services from "../server/services.ts";
import type * as Start from "../server/start.ts";
import type * as Stores from "../server/store/store.ts";
import type * as Tidy from "../server/tidy.ts";
import { askAs, type Reply } from "./api.ts";
import type { DatabaseKind, TestDatabase } from "./databases.ts";
import { ROOT } from "./wordgrid.ts";

const MODULES = [
  "languages/built-in",
  "server/puzzles/queue",
  "server/start",
  "server/services",
  "server/tidy",
];
export const builtServer: typeof BuiltIn & typeof Queue & typeof Start & typeof Services & typeof Tidy =
  Object.assign({}, ...(await Promise.all(MODULES.map((name) => import(`${ROOT}dist/${name}.js`)))));

export interface TestServer extends Start.RunningServer {
  /** The server adds a line here for each thing that it reports. */
  readonly log: readonly string[];
}

type Options = Partial<Start.ServerOptions>;
type Test = Pick<TestContext, "onTestFinished">;

/** These are the limits that `wordgrid serve` has when it is given no flags. */
export const USUAL_LIMITS: Options = { rateLimit: undefined, storageLimit: undefined };

const offers = builtServer.builtInOffers();
/** A thread takes most of a second to load the words, so a file's servers share one, which outlasts them. */
const queue: Queue.DealQueue = { ...builtServer.startDealQueue(offers, Infinity), close: async () => {} };

/** Starts a server with no limits, unless `options` sets some. */
export async function startServerOn(database: string, options: Options = {}): Promise<TestServer> {
  const log: string[] = [];
  const limits = { rateLimit: 0, storageLimit: 0, trustProxy: false };
  const usual = { offers, address: "127.0.0.1", port: 0, origins: [], embedOrigins: [], log: false };
  const all = { ...usual, ...limits, database, ...options };
  return { ...(await builtServer.startServer(all, (line) => log.push(line), queue)), log };
}

/** Starts a server that ends with the test. */
export async function serverFor(test: Test, database: string, options?: Options): Promise<TestServer> {
  const server = await startServerOn(database, options);
  // The next test need not wait the half second that idle connections are given.
  test.onTestFinished(() => void server.stop());
  return server;
}

/** Opens the services as a command would, until the test ends. */
export async function servicesFor(
  test: Test,
  database: string,
  log: string[] = [],
): Promise<Services.OpenServices> {
  const services = await builtServer.openServices({ offers, database }, (line) => log.push(line), queue);
  test.onTestFinished(services.close);
  return services;
}

export async function storeFor(test: Test, database: string): Promise<Stores.Store> {
  return (await servicesFor(test, database)).store;
}

/** Tidies as a server would whose clock had come to this time hour by hour, and gives what it logs. */
export async function tidyAt(test: Test, database: string, time: number): Promise<string[]> {
  const log: string[] = [];
  const services = await servicesFor(test, database, log);
  await services.store.write((db) => db.deleteFrom("tidying").execute());
  for (const reading of [time, time + 3_600_000]) await builtServer.tidy(services, reading);
  return log;
}

export interface TwoServers {
  readonly database: TestDatabase;
  readonly urls: readonly string[];
  newDatabase(): Promise<TestDatabase>;
  /** Each request goes to the other server. */
  ask(player: string | undefined, request: string, body?: unknown): Promise<Reply>;
}

/** Gives a suite two servers on one database. The fields are filled in before its first test. */
export function twoServersOn(kind: DatabaseKind): TwoServers {
  const site = {} as TwoServers;
  beforeAll(async () => {
    const host = await kind.start();
    const database = await host.create();
    const servers = await Promise.all([1, 2].map(() => startServerOn(database.location)));
    const urls = servers.map(({ url }) => url);
    let turn = 0;
    const ask: TwoServers["ask"] = (...request) => askAs(urls[turn++ % 2] as string, ...request);
    Object.assign(site, { database, urls, newDatabase: host.create, ask });
    return () => Promise.all(servers.map(({ stop }) => stop())).then(host.remove);
  });
  return site;
}
