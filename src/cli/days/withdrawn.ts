/** Reads the site file's withdrawn words, and finds the dailies that have one as a goal. */
import { findPath, tilesOf } from "../../cheatle/tiles.ts";
import type { Day } from "../../core/day.ts";
import { gridFromPrinted } from "../../core/grid.ts";
import { quote } from "../../core/input-error.ts";
import { type Almanac, type Offer, wholeLexiconOf } from "../../languages/almanac.ts";
import { almanacOf } from "../../languages/built-in.ts";
import { type Edition, type Editions, withdrawnFrom } from "../../languages/editions.ts";
import { foldTyping, type Language } from "../../lexicon/language.ts";
import { flagsOf } from "../../lexicon/lexicon.ts";
import { isValidWord } from "../../lexicon/pack.ts";
import { idOfLine, readCalendar } from "../../play/calendar.ts";
import { dailyOf } from "../../play/daily.ts";
import { goalWords, recordOf } from "../../play/game.ts";
import { type DailyId, kindTitle } from "../../play/puzzle.ts";
import type { SiteFile } from "../site-file/read.ts";

const DAILIES_NAMED = 4;

function entriesOf({ settings }: SiteFile): { typed: string; place: number }[] {
  return (settings.withdraw ?? []).flatMap((item, place) =>
    (item.match(/[^\s,;]+/g) ?? []).map((typed) => ({ typed, place })),
  );
}

function wordOf(language: Language, typed: string): string {
  return foldTyping(language, typed.replace(/\p{P}/gu, ""));
}

/** A word is withdrawn from every language of the site. */
export function withWithdrawn<Of extends Offer>(offer: Of, site: SiteFile): Of {
  const [{ language }] = offer.editions;
  const words = entriesOf(site).map(({ typed }) => wordOf(language, typed));
  const withdrawn = [...new Set(words.filter((word) => isValidWord(language, word)))].sort().join(" ");
  const editions = offer.editions.map((edition): Edition => ({ ...edition, withdrawn }));
  return { ...offer, editions: editions as readonly Edition[] as Editions };
}

/** Loads an offer's words as a copy, so that a server does not keep them unpacked. */
export async function copyOf(offer: Offer): Promise<Almanac> {
  const almanac = await almanacOf(offer);
  return { ...almanac, words: { ...almanac.words } };
}

/** Gives a line for each withdrawn word that no list has, which is most likely mistyped. */
export function unknownWords(site: SiteFile, almanacs: readonly Almanac[]): string[] {
  const has = (almanac: Almanac, typed: string): boolean =>
    almanac.editions
      .toReversed()
      .some((edition) => flagsOf(wholeLexiconOf(almanac, edition), wordOf(edition.language, typed)) !== 0);
  return entriesOf(site)
    .filter(({ typed }) => !almanacs.some((almanac) => has(almanac, typed)))
    .map(
      ({ typed, place }) =>
        `${site.placeOf(["withdraw", place])}: ${quote(typed)} is in no word list of this site`,
    );
}

export interface Spoiled {
  readonly id: DailyId;
  readonly word: string;
}

/** Gives the calendar's dailies, from a day on, that have a withdrawn word as a goal. */
export function spoiledDailies(almanac: Almanac, from: Day = ""): Spoiled[] {
  const [first] = almanac.editions;
  const withdrawn = [...withdrawnFrom(first)];
  if (withdrawn.length === 0) return [];
  return readCalendar(first.language, almanac.calendar).flatMap((line) => {
    // Few boards spell any of the words, and only those are worth solving.
    const rows = line.board.split("/");
    const spells = (word: string): boolean =>
      recordOf(line).sizes
        ? word.length === rows.length && rows.every((row, place) => row.includes(word.charAt(place)))
        : [...tilesOf(word, first.language)].every((tile) => line.board.includes(tile)) &&
          Boolean(findPath(gridFromPrinted(line.board), tilesOf(word, first.language)));
    if (line.day < from || !withdrawn.some(spells)) return [];
    const id = { ...idOfLine(line), language: first.language.code };
    const goals = goalWords(dailyOf(almanac, id));
    return withdrawn.flatMap((word) => (goals.includes(word) ? [{ id, word }] : []));
  });
}

/** Gives a sentence for each word, which names its dailies and then goes on with `outcome`. */
export function sentencesOn(spoiled: readonly Spoiled[], outcome: string): string[] {
  return [...new Set(spoiled.map(({ word }) => word))].map((word) => {
    const names = spoiled
      .filter((each) => each.word === word)
      .map(({ id }) => `${kindTitle(id)} of ${id.day} (${id.language})`);
    const more = names.length > DAILIES_NAMED ? [`${names.length - DAILIES_NAMED} more`] : [];
    const list = new Intl.ListFormat("en").format([...names.slice(0, DAILIES_NAMED), ...more]);
    return `${quote(word)} is a goal of the ${list}. ${outcome}`;
  });
}

export const STAYS_A_GOAL =
  "A day that has begun cannot change, so there alone it can still be played and is shown. Everywhere else it is gone";
