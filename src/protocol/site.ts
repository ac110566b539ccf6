/** Where a site keeps things, and what a host's choices tell its pages. */
import type { Edition } from "../languages/editions.ts";
import { type DailyId, dailyName, languagePrefix } from "../play/puzzle.ts";

/** It travels as JSON in a `<meta name="wordgrid">`. */
export interface SiteConfig {
  /** Each language's, oldest first. The pages play the language of the first. */
  readonly editions: readonly [Edition, ...Edition[]];
  /** Slurs that the word lists may hold, with spaces between. They are no part of an edition. */
  readonly withheld: string;
  /** The root of the server that keeps standings, absolute or from the site's root. Without one there are none. */
  readonly api?: string | undefined;
  /** The site's public address, if the host gave it. */
  readonly siteUrl?: string | undefined;
}

export const API_PATH = "api/v1/";
export const RESULTS_PATH = `${API_PATH}results`;

export function lexiconPath(id: string): string {
  return `lexicon-${id}.txt`;
}

export function dailyPath(id: DailyId): string {
  return `${API_PATH}${languagePrefix(id.language)}${dailyName(id)}.json`;
}

export function standingsPath(id: DailyId): string {
  return `${API_PATH}${languagePrefix(id.language)}standings/${dailyName(id)}`;
}
