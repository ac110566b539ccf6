/** What differs between the website and the single file. The build points `#host` at one or the other. */
import type { Game } from "../../play/game.ts";
import type { DailyId } from "../../play/puzzle.ts";

export type Page = "home" | "friends" | "room" | "make" | Game;

export interface Host {
  /** The page and the query that the address bar names. */
  address(): { readonly page: Page; readonly query: string };
  /** `query` is empty or begins with `?`. */
  link(page: Page, query: string): string;
  /** Where other people can open this site, if anywhere. */
  readonly publicRoot: string | undefined;
  /** The root of the server that keeps standings, if there is one. */
  readonly apiRoot: string | undefined;
  /** Addresses that may have a daily's file, best first. */
  dailyUrls(id: DailyId): string[];
  /** A part of a language, as `partPath` describes. */
  languagePart<Part extends object>(code: string, name: string): Promise<Part>;
  /** The text of a file of words, dailies, spellings or definitions. It rejects if there is none. */
  readFile(path: string, signal?: AbortSignal): Promise<string>;
  startPuzzleWorker(): Worker;
  /** The root that a service worker can keep for offline play, if there is one. */
  readonly offlineRoot: string | undefined;
}

export function pagePath(page: Page): string {
  return page === "home" ? "" : `${page}/`;
}
