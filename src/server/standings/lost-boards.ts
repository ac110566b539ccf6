/** Finds out whether a start would take away boards that the database has results for, which the host can still keep. */
import { addDays, type Day, FIRST_DAY, LAST_DAY, newestDay, oldestDay, utcDay } from "../../core/day.ts";
import { codeOf, type Offers } from "../../languages/almanac.ts";
import { calendarOf } from "../../languages/built-in.ts";
import { type Edition, editionOn } from "../../languages/editions.ts";
import { lineOn } from "../../play/calendar.ts";
import { KINDS, type Kind, resultsNameOf } from "../../play/puzzle.ts";
import type { Notes } from "../../play/record.ts";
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
    return isEarlierRelease ? otherWords(db, offers) : swappedInPlay(db, offers);
  };
}

/** Gives the first day, from `first` and before `end`, that has results on this edition's boards. */
async function firstPlayed(db: Reader, edition: Edition, first: Day, end: Day): Promise<Day | undefined> {
  const names: string[] = [];
  for (const kind of KINDS) names.push(...(await namesPlayed(db, edition, kind, first, end)));
  return names.flatMap((name) => idInName(name)?.day ?? []).sort()[0];
}

/** Edition 1 names a host's days apart from its own, so those are found only with an `occasion`. */
async function namesPlayed(
  db: Reader,
  { lexicon, number, language }: Edition,
  kind: Kind,
  first: Day,
  end: Day,
  occasion?: Notes["occasion"],
): Promise<string[]> {
  // A name may go on with its board's fingerprint, so it is cut after the day.
  const nameOn = (day: Day): string => {
    const id = { ...kind, day, language: language.code };
    const name = resultsNameOf(id, { lexicon, edition: number, board: "", occasion });
    return name.slice(0, name.indexOf(day) + day.length);
  };
  const rows = await db
    .selectFrom("tallies")
    .select("puzzle")
    .distinct()
    .where("puzzle", ">=", nameOn(first))
    .where("puzzle", "<", nameOn(end))
    .execute();
  return rows.map(({ puzzle }) => puzzle);
}

/** A host's own day would give way to the calendar's Cheatle if the site file were left out, even in the middle of that day. */
async function swappedInPlay(db: Reader, offers: Offers): Promise<string | undefined> {
  const days = [...new Set([oldestDay(Date.now()), utcDay(Date.now()), newestDay(Date.now())])];
  for (const [offer, day] of offers.flatMap((offer) => days.map((day) => [offer, day] as const))) {
    const id = { game: "cheatle", day, language: codeOf(offer) } as const;
    const edition = editionOn(offer.editions, day);
    const played = await namesPlayed(db, edition, id, day, addDays(day, 1), { goals: [] });
    const line = played.length > 0 && lineOn(await calendarOf(offer), id);
    if (
      line &&
      !played.includes(resultsNameOf(id, { ...line, lexicon: edition.lexicon, edition: edition.number }))
    )
      return (
        `the Cheatle of ${day} in ${id.language} is being played on another board than this would serve. Nothing has been changed. ` +
        "Give the same --site as before, with its plan beside it; or add --new-boards to let that board go"
      );
  }
  return undefined;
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
