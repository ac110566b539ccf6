import { addDays, utcDay } from "../../core/day.ts";
import { plural } from "../../core/text.ts";
import type { Services } from "../../server/feature.ts";
import { siteOffers } from "../lexicon-options.ts";
import { write } from "../output.ts";
import { type AdminOptions, confirm, visit, withProgress } from "./visit.ts";

export async function prune(options: AdminOptions & { readonly days: number }): Promise<void> {
  const before = addDays(utcDay(Date.now()), -options.days);
  const pruneIn = async (services: Services): Promise<void> => {
    await confirm(
      options,
      `This drops the moves and found words of every daily that was finished before ${before}. Results, streaks, standings and points stay.`,
    );
    const dropped: string[] = [];
    await withProgress("Games pruned", async (step) => {
      for (const feature of services.features) {
        const counts = (await feature.prune?.(services, before, step)) ?? {};
        dropped.push(...Object.entries(counts).map(([noun, count]) => plural(count, noun)));
      }
    });
    await write(`Dropped the moves of ${dropped.join(" and ")} from before ${before}.\n`);
  };
  return visit(options, pruneIn, (await siteOffers(options)).offers);
}
