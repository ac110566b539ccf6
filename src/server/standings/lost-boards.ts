/** Tells a host when the database has results for boards that the site has lost, which they can still bring back. */

import { LAST_DAY } from "../../core/day.ts";
import { codeOf, type Offers } from "../../languages/almanac.ts";
import { KINDS, resultsNameOf } from "../../play/puzzle.ts";
import type { Store } from "../store/store.ts";

/** Such boards are edition 1's, on days that edition 2 now has: those of a host's own list, or of a late update. */
export async function reportLostBoards(
  store: Store,
  offers: Offers,
  report: (line: string) => void,
): Promise<void> {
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
      if (lost)
        return report(
          `the database has results for boards that this site no longer deals, such as ${lost.puzzle}: ` +
            "--keep-dailies brings them back, as CHANGELOG.md explains",
        );
    }
  }
}
