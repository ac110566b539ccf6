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
import { openStore } from "./store/store.ts";
import { sync } from "./sync/feature.ts";
import { createTidyingTable } from "./tidy.ts";

/** Features merge in this order, so a group's points are counted from results that have been merged already. */
const FEATURES: readonly Feature[] = [players, standings, sync, groups, rooms];

export interface ServiceOptions extends LimitOptions {
  readonly offers: Offers;
  readonly database: string;
}

export interface OpenServices extends Services {
  close(): Promise<void>;
}

export async function openServices(
  options: ServiceOptions,
  report: (line: string) => void,
  queue: DealQueue = startDealQueue(options.offers),
): Promise<OpenServices> {
  const { offers, database } = options;
  const migrations = Object.assign(
    { "011-tidying": createTidyingTable },
    ...FEATURES.map((feature) => feature.migrations),
  );
  const store = await openStore(database, migrations, report);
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
