/** Finds out whether a start would take away boards that the database has results for, which the host can still keep. */
import { addDays, type Day, LAST_DAY, newestDay, oldestDay } from "../../core/day.ts";
import { codeOf, type Offer, type Offers } from "../../languages/almanac.ts";
import { KINDS, type Kind, resultsNameOf } from "../../play/puzzle.ts";
import { whyNotNewBoards } from "../../site/earlier-boards.ts";
import { idInName } from "../puzzles/dailies.ts";
import type { Objection, Reader } from "../store/store.ts";

export function objectToLostBoards(offers: Offers): Objection {
  return async (db, isEarlierRelease) => {
    for (const offer of offers) {
      const [, second] = offer.editions;
      if (!second) continue;
      // An earlier release that has just been played on has shown today's boards, even if nobody has finished one.
      const isLate = isEarlierRelease && second.firstDay <= newestDay(Date.now());
      const yesterday = addDays(oldestDay(Date.now()), -1);
      if (
        await hasResultsFrom(db, offer, isLate && yesterday < second.firstDay ? yesterday : second.firstDay)
      )
        return whyNotNewBoards(offer, second.firstDay);
    }
    return isEarlierRelease ? otherWords(db, offers) : undefined;
  };
}

/** Only edition 1's results are looked for, as theirs are the boards that no dealer gives any more. */
async function hasResultsFrom(db: Reader, offer: Offer, first: Day): Promise<boolean> {
  const [{ lexicon }] = offer.editions;
  const nameOn = (kind: Kind, day: Day): string =>
    resultsNameOf({ ...kind, day, language: codeOf(offer) }, { lexicon, edition: 1, board: "" });
  const found = await db
    .selectFrom("tallies")
    .select("puzzle")
    .where(({ or, between }) =>
      or(KINDS.map((kind) => between("puzzle", nameOn(kind, first), nameOn(kind, LAST_DAY)))),
    )
    .limit(1)
    .executeTakeFirst();
  return found !== undefined;
}

/** Only a language's newest results count, as a host may have given up other lists long ago. */
async function otherWords(db: Reader, offers: Offers): Promise<string | undefined> {
  const rows = await db.selectFrom("tallies").select("puzzle").distinct().execute();
  const played = rows.flatMap(({ puzzle }) => {
    const id = idInName(puzzle);
    return id ? [{ ...id, lexicon: puzzle.slice(0, puzzle.indexOf("/")) }] : [];
  });
  const changed = offers.find((offer) => {
    const own = played.filter(({ language }) => language === codeOf(offer));
    const last = own
      .map(({ day }) => day)
      .sort()
      .at(-1);
    const isKept = ({ lexicon }: { lexicon: string }): boolean =>
      offer.editions.some((edition) => edition.lexicon === lexicon);
    return own.length > 0 && !own.filter(({ day }) => day === last).some(isKept);
  });
  return (
    changed &&
    `the newest results in ${codeOf(changed)} were played with other words than these, so this would replace every board that players have had. ` +
      "Nothing has been changed. Give the same word lists as before, and see Upgrading in CHANGELOG.md for those that are now read differently; " +
      "or add --new-boards to let the old boards go"
  );
}
