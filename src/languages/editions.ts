/** An edition is a language's lexicon from some day on. Any change to the accepted or the familiar words makes a new one. */
import type { Day } from "../core/day.ts";
import type { Language } from "../lexicon/language.ts";

export interface Edition {
  readonly language: Language;
  /** Editions are numbered from 1 within their language. */
  readonly number: number;
  readonly firstDay: Day;
  /** This is the id of the edition's lexicon. */
  readonly lexicon: string;
  /** These slurs, with spaces between, are in the lexicon. Puzzles leave them out, but old logs may have them. */
  readonly withheld: string;
}

/** A language's editions are listed oldest first. */
export type Editions = readonly [Edition, ...Edition[]];

export function editionOn(editions: Editions, day: Day): Edition {
  return editions.findLast(({ firstDay }) => firstDay <= day) ?? editions[0];
}

/** The newest edition has the words for whatever is no daily, even before its first day. */
export function newestOf(editions: Editions): Edition {
  return editions.at(-1) ?? editions[0];
}
