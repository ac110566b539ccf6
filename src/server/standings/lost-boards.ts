/** Tells a host when the database has results for boards that the site has lost, which they can still bring back. */
import { LAST_DAY } from "../../core/day.ts";
import { codeOf, type Offers } from "../../languages/almanac.ts";
import { KINDS, kindTitle, resultsNameOf } from "../../play/puzzle.ts";
import { dayInName } from "../puzzles/dailies.ts";
import type { Store } from "../store/store.ts";

/**
 * Gives a line for the host if any boards are lost. They are edition 1's boards on days that edition 2 now covers,
 * which happens with a host's own list or a late update.
 */
export async function lostBoards(store: Store, offers: Offers): Promise<string | undefined> {
  await store.migrated();
  for (const offer of offers) {
    const [{ lexicon }, second] = offer.editions;
    for (const kind of second ? KINDS : []) {
      const nameOn = (day: string): string =>
        resultsNameOf({ ...kind, day, language: codeOf(offer) }, { lexicon, edition: 1, board: "" });
      const lost = await store.read((db) =>
        db
          .selectFrom("tallies")
          .select("puzzle")
          .where("puzzle", ">=", nameOn(second?.firstDay ?? LAST_DAY))
          .where("puzzle", "<=", nameOn(LAST_DAY))
          .limit(1)
          .executeTakeFirst(),
      );
      const day = lost && dayInName(lost.puzzle);
      if (day)
        return (
          `the database has results for boards that this site no longer deals, from the ${kindTitle(kind)} of ${day} on. ` +
          "To bring them back, give --keep-dailies a file that has those days, as CHANGELOG.md explains"
        );
    }
  }
  return undefined;
}
