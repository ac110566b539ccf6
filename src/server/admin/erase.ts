/** The host erases a player who has asked for it. Their secrets are shut out too, or their devices would send it all again. */
import type { Counts, Services, Step } from "../feature.ts";
import { findCredential } from "../players/credentials.ts";
import { holdingsOf, locksOf } from "../players/whole-player.ts";
import type { Locks } from "../store/database.ts";
import type { Reader, Writer } from "../store/store.ts";

/** An id goes on naming its player after they have linked to another, whose id they then share. */
export async function playerWithId(db: Reader, id: string): Promise<string> {
  const row = await findCredential(db, id);
  return row?.player ?? id;
}

/** Counts what is stored for a player, or gives nothing if the database does not know them. */
export function storedFor(services: Services, id: string): Promise<Counts | undefined> {
  return services.store.read(async (db) => {
    const player = await playerWithId(db, id);
    const holdings = await holdingsOf(services, db, player);
    const linked = await db.selectFrom("credentials").select("hash").where("player", "=", player).execute();
    return linked.length > 0 || Object.values(holdings).some((count) => count > 0) ? holdings : undefined;
  });
}

/** Gives how many results still count in the standings, because only the server can deal their puzzles. */
export async function erasePlayerWithId(services: Services, id: string, step: Step): Promise<number> {
  const { features, store } = services;
  // Locks are named beforehand, so a try that lacks one only learns which they are.
  const attempt = async (db: Writer, held: Locks): Promise<Locks | undefined> => {
    const player = await playerWithId(db, id);
    const needed = [player, ...(await locksOf(services, db, player))];
    if (!needed.every((lock) => held.includes(lock))) return needed;
    for (const feature of features) await feature.erase?.(db, player);
    for (const feature of features) await feature.forget?.(db, player);
    return undefined;
  };
  for (let locks: Locks | undefined = []; locks; ) {
    const held: Locks = locks;
    locks = await store.write((db) => attempt(db, held), held);
  }
  for (const feature of features) await feature.catchUp?.(services, step);
  return (await store.read((db) => db.selectFrom("dropped_results").select("puzzle").execute())).length;
}
