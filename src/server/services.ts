/** Opens all that the features need, for the server or for a command. */
import type { Offers } from "../languages/almanac.ts";
import type { Feature, Services } from "./feature.ts";
import { groups } from "./groups/feature.ts";
import { createLimits, type LimitOptions } from "./http/limits.ts";
import { players } from "./players/feature.ts";
import { cachedDailies } from "./puzzles/dailies.ts";
import { type DealQueue, startDealQueue } from "./puzzles/queue.ts";
import { rooms } from "./rooms/feature.ts";
import { standings } from "./standings/feature.ts";
import { objectToLostBoards } from "./standings/lost-boards.ts";
import { type GuestStore, openGuestStore } from "./store/guest.ts";
import type { Migrations } from "./store/migrate.ts";
import { openStore, type Store } from "./store/store.ts";
import { sync } from "./sync/feature.ts";
import { createTidyingTable } from "./tidy.ts";

/** Features merge in this order, so a group's points are counted from results that have been merged already. */
const FEATURES: readonly Feature[] = [players, standings, sync, groups, rooms];
const MIGRATIONS: Migrations = Object.assign(
  { "011-tidying": createTidyingTable },
  ...FEATURES.map((feature) => feature.migrations),
);

export interface ServiceOptions extends LimitOptions {
  readonly offers: Offers;
  readonly database: string;
  /** The host lets go of boards that players have had. */
  readonly newBoards?: boolean | undefined;
}

export interface OpenServices<Opened extends Store = Store> extends Services {
  readonly store: Opened;
  close(): Promise<void>;
}

/** A command has these services, beside a server that may be running. */
export type GuestServices = OpenServices<GuestStore>;

export async function openServices(
  options: ServiceOptions,
  report: (line: string) => void,
  queue: DealQueue = startDealQueue(options.offers),
): Promise<OpenServices> {
  const objection = options.newBoards ? undefined : objectToLostBoards(options.offers);
  return servicesOn(await openStore(options.database, MIGRATIONS, report, objection), options, report, queue);
}

export async function openGuestServices(
  options: ServiceOptions,
  report: (line: string) => void,
): Promise<GuestServices> {
  const store = await openGuestStore(options.database, MIGRATIONS);
  return servicesOn(store, options, report, startDealQueue(options.offers));
}

function servicesOn<Opened extends Store>(
  store: Opened,
  options: ServiceOptions,
  report: (line: string) => void,
  queue: DealQueue,
): OpenServices<Opened> {
  const { offers } = options;
  return {
    features: FEATURES,
    store,
    offers,
    dailies: cachedDailies(offers, queue),
    queue,
    limits: createLimits(options, report),
    report,
    close: async () => void (await Promise.all([queue.close(), store.close()])),
  };
}
