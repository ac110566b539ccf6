/** Finds out whether a start would take away boards that the database has results for, which the host can still keep. */
import { addDays, type Day, FIRST_DAY, LAST_DAY, newestDay, oldestDay } from "../../core/day.ts";
import { codeOf, type Offers } from "../../languages/almanac.ts";
import type { Edition } from "../../languages/editions.ts";
import { KINDS, type Kind, resultsNameOf } from "../../play/puzzle.ts";
import { whyNotNewBoards, whyNotOldBoards } from "../../site/earlier-boards.ts";
import { idInName } from "../puzzles/dailies.ts";
import type { Objection, Reader } from "../store/store.ts";

export function objectToLostBoards(offers: Offers): Objection {
  return async (db, isEarlierRelease) => {
    for (const offer of offers) {
      const [first, second] = offer.editions;
      if (!second) continue;
      // An earlier release that has just been played on has shown today's boards, even if nobody has finished one.
      const isLate = isEarlierRelease && second.firstDay <= newestDay(Date.now());
      const yesterday = addDays(oldestDay(Date.now()), -1);
      const from = isLate && yesterday < second.firstDay ? yesterday : second.firstDay;
      if (await firstPlayed(db, first, from, LAST_DAY)) return whyNotNewBoards(offer, second.firstDay);
      // Kept dailies put edition 2 off, which is too late once it has been played.
      const played = await firstPlayed(db, second, FIRST_DAY, second.firstDay);
      if (played) return whyNotOldBoards(offer, played);
    }
    return isEarlierRelease ? otherWords(db, offers) : undefined;
  };
}

/** Gives the first day, from `first` and before `end`, that has results on this edition's boards. */
async function firstPlayed(db: Reader, edition: Edition, first: Day, end: Day): Promise<Day | undefined> {
  const { lexicon, number, language } = edition;
  // A name may go on with its board's fingerprint, so it is cut after the day.
  const nameOn = (kind: Kind, day: Day): string => {
    const id = { ...kind, day, language: language.code };
    const name = resultsNameOf(id, { lexicon, edition: number, board: "" });
    return name.slice(0, name.indexOf(day) + day.length);
  };
  const days: Day[] = [];
  for (const kind of KINDS) {
    const found = await db
      .selectFrom("tallies")
      .select("puzzle")
      .where("puzzle", ">=", nameOn(kind, first))
      .where("puzzle", "<", nameOn(kind, end))
      .orderBy("puzzle")
      .limit(1)
      .executeTakeFirst();
    const id = found && idInName(found.puzzle);
    if (id) days.push(id.day);
  }
  return days.sort()[0];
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
