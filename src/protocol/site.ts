/** Where a site keeps things, and what a host's choices tell its pages. */
import type { Edition } from "../languages/editions.ts";
import { type DailyId, dailyName, languagePrefix } from "../play/puzzle.ts";

/** What a page needs to play one language. */
export interface LanguageConfig {
  /** Oldest first. */
  readonly editions: readonly [Edition, ...Edition[]];
  /** Slurs that the word lists may hold, with spaces between. They are no part of an edition. */
  readonly withheld: string;
}

/** It travels as JSON in a `<meta name="wordgrid">`, with the first language's config. The others' are parts. */
export interface SiteConfig extends LanguageConfig {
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
}

export const API_PATH = "api/v1/";
export const RESULTS_PATH = `${API_PATH}results`;

export function lexiconPath(id: string): string {
  return `lexicon-${id}.txt`;
}

/** A module with a part of a language: some of its messages, or its `config`, `labels` or `notices`. */
export function partPath(version: string, code: string, name: string): string {
  return `languages/${code}-${name}-${version}.js`;
}

/** What a browser keeps of a language for offline play: its messages, or what its puzzles need. */
export type Pack = `${"pages" | "puzzles"}/${string}`;

/** The name of the cache that has an empty entry for each pack in use. */
export function usedPacksCache(root: string): string {
  return `wordgrid-used-${root}`;
}

export function dailyPath(id: DailyId): string {
  return `${API_PATH}${languagePrefix(id.language)}${dailyName(id)}.json`;
}

export function standingsPath(id: DailyId): string {
  return `${API_PATH}${languagePrefix(id.language)}standings/${dailyName(id)}`;
}
