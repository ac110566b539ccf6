/** Where a site keeps things, and what a host's choices tell its pages. */
import type { Day } from "../core/day.ts";
import type { Editions } from "../languages/editions.ts";
import { type DailyId, dailyName, languagePrefix } from "../play/puzzle.ts";
import type { BrandConfig } from "./brand.ts";

/** What a page needs to play one language. */
export interface LanguageConfig {
  readonly editions: Editions;
  /** The path of the file that has every edition's words. */
  readonly wordsFile: string;
  /** The calendar has a file for each month up to this one. It is empty if there is no calendar. */
  readonly lastMonth: string;
  /** The days that the host chose words for, whose months have files too. Only a site with a site file has the list. */
  readonly occasions?: readonly Day[] | undefined;
  /** Whether the site has its words' proper spellings, and their meanings. */
  readonly hasSpellings: boolean;
  readonly hasDefinitions: boolean;
}

/** It travels as JSON in a `<meta name="wordgrid">`, with the first language's config. The others' are parts. */
export interface SiteConfig extends LanguageConfig, BrandConfig {
  /** The codes of the puzzles' languages, in the host's order. */
  readonly languages: readonly [string, ...string[]];
  /** Those of them that have a translation and lessons. Pages can always be in English. */
  readonly translated: readonly string[];
  /** A fingerprint of all the languages' parts. */
  readonly version: string;
  /** The root of the server that keeps standings, absolute or from the site's root. Without one there are none. */
  readonly api?: string | undefined;
  /** The site's public address, if the host gave it. */
  readonly siteUrl?: string | undefined;
  /** Whether that server logs requests. Exported pages cannot know. */
  readonly log?: boolean | undefined;
}

export const API_PATH = "api/v1/";
export const RESULTS_PATH = `${API_PATH}results`;

export function wordsPath(fingerprint: string): string {
  return `lexicon-${fingerprint}.json`;
}

/** A language has a file each for its config, its coarse words, its obscene ones and its notices, and one for each month of its calendar. */
export type TextName = "config" | "coarse" | "obscene" | "notices" | `calendar-${string}`;

export function textPath(version: string, code: string, name: TextName): string {
  return `languages/${code}-${name}-${version}.txt`;
}

export function dailyPath(id: DailyId): string {
  return `${API_PATH}${languagePrefix(id.language)}${dailyName(id)}.json`;
}

export function standingsPath(id: DailyId): string {
  return `${API_PATH}${languagePrefix(id.language)}standings/${dailyName(id)}`;
}
