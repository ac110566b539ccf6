/** What the host chose, as written into this page. */
import type { Day } from "../../core/day.ts";
import { type Edition, findEdition } from "../../languages/editions.ts";
import type { Language } from "../../lexicon/language.ts";
import type { SiteConfig } from "../../protocol/site.ts";

export const config = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name="wordgrid"]')?.content ?? "",
) as SiteConfig;

/** The language of the puzzles. */
export const language: Language = config.editions[0].language;

export function editionOn(day: Day): Edition {
  return findEdition(config.editions, { language: language.code, day }) ?? config.editions[0];
}

/** Slurs, which the pages never accept or show. */
export const withheld: ReadonlySet<string> = new Set(config.withheld.split(" "));
