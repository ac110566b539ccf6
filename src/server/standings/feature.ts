/** Standings hold each player's first result for a daily, and count them. */
import type { Feature } from "../feature.ts";
import { dropResultsOf, mergeResults, uncountDropped } from "./dropping.ts";
import { pruneResults } from "./pruning.ts";
import { standingsRoutes } from "./routes.ts";
import { createStandingsTables, keyResultsById } from "./tables.ts";
import { wordCountRoutes } from "./word-counts.ts";

export const standings: Feature = {
  migrations: { "001-results": createStandingsTables, "007-results-by-id": keyResultsById },
  routes: (services) => standingsRoutes(services).route("/", wordCountRoutes(services)),
  async holdings(db, player) {
    const { results } = await db
      .selectFrom("results")
      .select(({ fn }) => fn.countAll().as("results"))
      .where("player", "=", player)
      .executeTakeFirstOrThrow();
    return { result: Number(results) };
  },
  prepareMerge: async () => mergeResults,
  erase: dropResultsOf,
  catchUp: uncountDropped,
  prune: pruneResults,
};
