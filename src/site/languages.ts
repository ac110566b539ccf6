/** A site's languages: which it offers, and the parts of each that a page fetches when it uses them. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fingerprint } from "../core/random.ts";
import { codeOf, type Offer, type Offers } from "../languages/almanac.ts";
import { almanacOf, builtInLanguage, calendarOf, loadLabels } from "../languages/built-in.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import { monthsOf } from "../play/calendar.ts";
import { type LanguageConfig, type TextName, wordsPath } from "../protocol/site.ts";

export interface SiteLanguage {
  readonly code: string;
  readonly offer: Offer;
  readonly config: LanguageConfig;
  readonly texts: ReadonlyMap<TextName, string>;
  /** Each part of its translation as a module, by name. */
  readonly messages: ReadonlyMap<string, string>;
  /** The words of the HTML files. They are English for a language with no translation. */
  readonly documents: Readonly<Record<string, string>>;
  /** That of its pages. */
  readonly locale: string;
}

const BUILT = new URL("../../dist/translations/", import.meta.url);
const FONTS_NOTICE = new URL("../../src/web/fonts/NOTICE.txt", import.meta.url);

/** One of the files that the build made for a language, or nothing. */
export function readBuilt(code: string, name: string): string {
  const file = new URL(`${code}/${name}`, BUILT);
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}

export async function siteLanguages(offers: Offers): Promise<[SiteLanguage, ...SiteLanguage[]]> {
  return (await Promise.all(offers.map(siteLanguage))) as [SiteLanguage, ...SiteLanguage[]];
}

async function siteLanguage(offer: Offer): Promise<SiteLanguage> {
  const code = codeOf(offer);
  const builtIn = builtInLanguage(code);
  const months = monthsOf(await calendarOf(offer));
  const words =
    "words" in offer ? fingerprint(JSON.stringify(offer.words)) : (await builtIn?.labels())?.wordsFingerprint;
  const folder = new URL(`${code}/parts/`, BUILT);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const locale = files.length > 0 ? code : DEFAULT_LANGUAGE;
  return {
    code,
    offer,
    config: {
      editions: offer.editions,
      wordsFile: wordsPath(words ?? ""),
      lastMonth: [...months.keys()].at(-1) ?? "",
      hasSpellings: Boolean(builtIn?.spellings),
      hasDefinitions: Boolean(builtIn?.hasDefinitions),
    },
    texts: new Map<TextName, string>([
      ["coarse", ` ${(await loadLabels(code)).coarse} `],
      ["notices", `${readBuilt(code, "notices.txt")}\n\n${readFileSync(FONTS_NOTICE, "utf8")}`.trim()],
      ...Array.from(months, ([month, lines]) => [`calendar-${month}`, lines] as const),
    ]),
    messages: new Map(files.map((file) => [file.replace(".js", ""), readBuilt(code, `parts/${file}`)])),
    documents: JSON.parse(readBuilt(locale, "documents.json")) as Record<string, string>,
    locale,
  };
}

/** The file that a page fetches when it must deal or solve. */
export async function wordsFileOf({ offer }: SiteLanguage): Promise<string> {
  return JSON.stringify((await almanacOf(offer)).words);
}
