/** A language's words and calendar are files that a page fetches only to deal, or to keep for offline play. */
import type { LanguageConfig } from "./site.ts";

export function hasMonth({ lastMonth, occasions }: LanguageConfig, month: string): boolean {
  return month <= lastMonth || `${occasions}`.includes(month);
}

/** A pack is the files that a browser keeps for offline play, once it has used their language. */
export function packOf(code: string): string {
  return `puzzles/${code}`;
}

/** This cache has an empty entry for each pack in use. */
export function usedPacksCache(root: string): string {
  return `wordgrid-used-${root}`;
}
