/** An edition is a language's lexicon from some day on. Any change to the accepted or the familiar words makes a new one. */
import type { Day } from "../core/day.ts";
import { itemsOf } from "../core/text.ts";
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
  /**
   * The host has taken these words, with spaces between, out of sight and play. They change no id and no daily's board.
   * A site with a site file always has this, even if it is empty.
   */
  readonly withdrawn?: string;
}

/** A language's editions are listed oldest first. */
export type Editions = readonly [Edition, ...Edition[]];

export function editionOn(editions: Editions, day: Day): Edition {
  return editions.findLast(({ firstDay }) => firstDay <= day) ?? editions[0];
}

export function withdrawnFrom({ withdrawn = "" }: Edition): Set<string> {
  return new Set(itemsOf(withdrawn));
}

/** The newest edition has the words for whatever is no daily, even before its first day. */
export function newestOf(editions: Editions): Edition {
  return editions.at(-1) ?? editions[0];
}
