/** What the host chose, as written into this page, and the language whose puzzles the page plays. */
import { itemsOf } from "../../core/text.ts";
import type { Edition, Editions } from "../../languages/editions.ts";
import type { Language } from "../../lexicon/language.ts";
import type { LanguageConfig, SiteConfig } from "../../protocol/site.ts";

export const config = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name="wordgrid"]')?.content ?? "",
) as SiteConfig;

/** These four are of the puzzles' language. They are set before the page is drawn, but after its modules have run. */
export let languageConfig: LanguageConfig;
export let language: Language;
export let editions: Editions;
/** Slurs, which the pages never accept or show. */
export let withheld: ReadonlySet<string>;

export function setPuzzleLanguage(chosen: LanguageConfig): void {
  languageConfig = chosen;
  editions = chosen.editions;
  language = editions[0].language;
  withheld = new Set(editions.flatMap((edition) => itemsOf(edition.withheld)));
}

/** The newest edition that has a lexicon. A save under any other is of a list that the host has since changed. */
export function editionWith(lexicon: string): Edition | undefined {
  return editions.findLast((edition) => edition.lexicon === lexicon);
}
