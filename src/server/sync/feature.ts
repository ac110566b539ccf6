/** Sync keeps each player's saves. */
import type { Feature } from "../feature.ts";
import { Problem } from "../http/problem.ts";
import { hashColumn } from "../players/stored-secrets.ts";
import { historiesFitTogether, moveHistory, savesToWeigh } from "./joining.ts";
import { pruneSaves } from "./pruning.ts";
import { countSaves, deleteHistory, historyOf } from "./queries.ts";
import { syncRoutes } from "./routes.ts";
import { createSyncTables } from "./tables.ts";
import { puzzlesFor } from "./weighing.ts";

export const sync: Feature = {
  migrations: {
    "003-sync": createSyncTables,
    "008-histories-by-id": (db) => hashColumn(db, "histories", "player"),
  },
  routes: syncRoutes,
  holdings: async (db, player) => ({
    history: (await historyOf(db, player)) ? 1 : 0,
    save: await countSaves(db, player),
  }),
  async prepareMerge({ store, dailies }, from, to) {
    if (!(await store.read((db) => historiesFitTogether(db, from, to))))
      throw new Problem(409, "the two players hold too much to be joined");
    const puzzles = await puzzlesFor(dailies, await store.read((db) => savesToWeigh(db, from, to)));
    return (db, ...players) => moveHistory(db, ...players, puzzles);
  },
  erase: deleteHistory,
  prune: pruneSaves,
};
