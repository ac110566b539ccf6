/** Does to all of a player what each feature does to its own part of them. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Counts, Services } from "../feature.ts";
import type { Locks } from "../store/database.ts";
import type { Reader, Writer } from "../store/store.ts";
import type { Asker, AsPlayer } from "./asker.ts";
import { type CredentialKind, pointCredentials } from "./credentials.ts";

/** An answer waits this long for the features to catch up. They then go on without it. */
const CATCH_UP_MS = 3000;

export async function holdingsOf({ features }: Services, db: Reader, player: string): Promise<Counts> {
  const counts = {};
  for (const feature of features) Object.assign(counts, await feature.holdings?.(db, player));
  return counts;
}

/** Names the locks that merging or erasing a player needs, beside the player's own. */
export async function locksOf({ features }: Services, db: Reader, player: string): Promise<Locks> {
  const needed: string[] = [];
  for (const feature of features) needed.push(...((await feature.locksOf?.(db, player)) ?? []));
  return needed;
}

async function rewrite(
  services: Services,
  asker: Asker,
  locks: Locks,
  work: AsPlayer<Writer, void>,
): Promise<void> {
  const { features } = services;
  await asker.write(work, locks, (db, player) => locksOf(services, db, player));
  // The change stands even if this fails, and the hourly tidying then finishes it.
  const caughtUp = Promise.allSettled(features.map((feature) => feature.catchUp?.(services)));
  await Promise.race([caughtUp, sleep(CATCH_UP_MS, undefined, { ref: false })]);
}

/** Makes the asker one player with `owner`. `claim` runs first in the transaction, and throws if the asker has lost that right. */
export async function joinPlayer(
  services: Services,
  asker: Asker,
  { owner, kind }: { readonly owner: string; readonly kind: CredentialKind },
  claim: (db: Writer) => Promise<void>,
): Promise<void> {
  const from = await asker.read(async (_db, player) => player);
  const features = from === owner ? [] : services.features;
  const merges = await Promise.all(features.map((feature) => feature.prepareMerge?.(services, from, owner)));
  await rewrite(services, asker, [owner], async (db, player) => {
    await claim(db);
    if (player === owner) return;
    for (const merge of merges) await merge?.(db, player, owner);
    await pointCredentials(db, player, owner, kind);
  });
}

export function erasePlayer(services: Services, asker: Asker): Promise<void> {
  return rewrite(services, asker, [], async (db, player) => {
    for (const feature of services.features) await feature.erase?.(db, player);
  });
}
