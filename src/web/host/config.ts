/** What the host chose, as written into this page, and the language whose puzzles the page plays. */
import type { Day } from "../../core/day.ts";
import { type Edition, findEdition } from "../../languages/editions.ts";
import type { Language } from "../../lexicon/language.ts";
import type { LanguageConfig, SiteConfig } from "../../protocol/site.ts";

export const config = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name="wordgrid"]')?.content ?? "",
) as SiteConfig;

/** These three are of the puzzles' language. They are set before the page is drawn, but after its modules have run. */
export let language: Language;
export let editions: LanguageConfig["editions"];
/** Slurs, which the pages never accept or show. */
export let withheld: ReadonlySet<string>;

export function setPuzzleLanguage(chosen: LanguageConfig): void {
  editions = chosen.editions;
  language = editions[0].language;
  withheld = new Set(chosen.withheld.split(" "));
}

export function editionOn(day: Day): Edition {
  return findEdition(editions, { language: language.code, day }) ?? editions[0];
}
