/** Clears away what has run out. Every process does it, and none depends on it for a right answer. */
import { utcDay } from "../core/day.ts";
import { clearIdleGroups, MEMBERSHIP_LOCK } from "./groups/members.ts";
import { clearOldCodes } from "./players/codes.ts";
import type { Dailies } from "./puzzles/dailies.ts";
import { clearOldRooms } from "./rooms/rooms.ts";
import { dropDoubles } from "./standings/move.ts";
import { Outage } from "./store/database.ts";
import type { Store } from "./store/store.ts";

const FIRST_AFTER_MS = 300_000;
const EVERY_MS = 3_600_000;

export async function tidy(store: Store, dailies: Dailies, now: number): Promise<void> {
  await store.write((db) => clearOldCodes(db, now), [MEMBERSHIP_LOCK]);
  await store.write((db) => clearIdleGroups(db, utcDay(now)), [MEMBERSHIP_LOCK]);
  for (let more = true; more; ) more = await store.write((db) => clearOldRooms(db, now), ["old rooms"]);
  await dropDoubles(store, dailies);
}

/** Tidies every hour, until the returned function is called. */
export function keepTidy(store: Store, dailies: Dailies, report: (line: string) => void): () => void {
  const run = (): void => {
    timer = setTimeout(run, EVERY_MS);
    // The store logs its own outages.
    tidy(store, dailies, Date.now()).catch(
      (error: Error) => error instanceof Outage || report(`${error.stack}`),
    );
  };
  let timer = setTimeout(run, FIRST_AFTER_MS);
  return () => clearTimeout(timer);
}
