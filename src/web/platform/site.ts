/** A site is what differs between the two build targets, `pages/website.ts` and `pages/single-file/site.ts`. */
import type { Game } from "../../play/game.ts";
import type { DailyId } from "../../play/puzzle.ts";
import type { SiteConfig } from "../../protocol/site.ts";

export type Page = "home" | "friends" | "room" | "make" | Game;

export interface Site {
  readonly config: SiteConfig;
  readonly logo: SiteConfig["logo"];
  /** Other people can open the site here. A single file has no such address unless its host gave one. */
  readonly publicRoot: string | undefined;
  /** The server for standings, sync, groups and rooms is here, if the site has one. */
  readonly apiRoot: string | undefined;
  /** A service worker can keep all that is under this address for offline play. */
  readonly offlineRoot: string | undefined;
  /** Gives the page and the query that the address bar names. */
  address(): { readonly page: Page; readonly query: string };
  /** `query` is empty or begins with `?`. */
  link(page: Page, query: string): string;
  /** Gives the addresses that may have a daily's file, best first. */
  dailyUrls(id: DailyId): string[];
  /** Gives the text of one of the site's files, and rejects if it is missing or out of reach. */
  readFile(path: string, signal?: AbortSignal): Promise<string>;
  startPuzzleWorker(): Worker;
  /** A page calls this when one of its files cannot be had, since an update takes the old build's files away. */
  reloadIfUpdated(): void;
}

export function pagePath(page: Page): string {
  return page === "home" ? "" : `${page}/`;
}
