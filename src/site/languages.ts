/** A site offers some languages, and has files for each that a page fetches when it uses them. */
import { readFileSync } from "node:fs";
import { addDays, FIRST_DAY, monthOf } from "../core/day.ts";
import { fingerprint } from "../core/hash.ts";
import { codeOf, type Offer, type Offers } from "../languages/almanac.ts";
import { almanacOf, builtInLanguage, calendarOf, loadLabels, spellingsOf } from "../languages/built-in.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import { lastDayOf, monthsOf, occasionsIn } from "../play/calendar.ts";
import { type LanguageConfig, type TextName, wordsPath } from "../protocol/site.ts";

export interface SiteLanguage {
  readonly code: string;
  readonly offer: Offer;
  readonly config: LanguageConfig;
  readonly texts: ReadonlyMap<TextName, string>;
  /** The pages are in this language if it has a catalogue, and otherwise in English. */
  readonly locale: string;
  /** These words go into the HTML files. */
  readonly documents: Readonly<Record<string, string>>;
}

const SHORTEST_MONTH = 28;

function readPackaged(path: string): string {
  return readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
}

export async function siteLanguages(offers: Offers): Promise<[SiteLanguage, ...SiteLanguage[]]> {
  return (await Promise.all(offers.map(siteLanguage))) as [SiteLanguage, ...SiteLanguage[]];
}

async function siteLanguage(offer: Offer): Promise<SiteLanguage> {
  const code = codeOf(offer);
  const builtIn = builtInLanguage(code);
  const calendar = await calendarOf(offer);
  const months = monthsOf(calendar);
  const lastMonth = monthOf(lastDayOf(calendar) ?? "");
  // A page asks for any month up to the last, and a host's calendar may have none of its days.
  for (let day = FIRST_DAY; monthOf(day) <= lastMonth; day = addDays(day, SHORTEST_MONTH))
    months.set(monthOf(day), months.get(monthOf(day)) ?? "");
  const words =
    "words" in offer ? fingerprint(JSON.stringify(offer.words)) : (await builtIn?.labels())?.wordsFingerprint;
  const documents = JSON.parse(readPackaged("dist/documents.json")) as Record<string, Record<string, string>>;
  const locale = Object.hasOwn(documents, code) ? code : DEFAULT_LANGUAGE;
  const config = {
    editions: offer.editions,
    wordsFile: wordsPath(words ?? ""),
    hasSpellings: Boolean(builtIn?.spellings) || (await spellingsOf(offer)).size > 0,
    lastMonth,
    occasions: offer.editions[0].withdrawn === undefined ? undefined : occasionsIn(calendar),
    hasDefinitions: Boolean(builtIn?.hasDefinitions),
  };
  const notices = [
    ...(builtIn ? [`src/languages/${code}/NOTICE.txt`] : []),
    "src/web/ui/fonts/NOTICE.txt",
    "dist/pages/licenses.txt",
  ];
  const { coarse, obscene, slurs } = await loadLabels(code);
  const texts = new Map<TextName, string>([
    ["config", JSON.stringify(config)],
    ["coarse", ` ${coarse} `],
    // A few slurs stay among old Griddles' bonus words, as challenge codes count those.
    ["obscene", `${obscene} ${slurs}`],
    ["notices", notices.map(readPackaged).join("\n\n").trim()],
    ...Array.from(months, ([month, lines]) => [`calendar-${month}`, lines] as const),
  ]);
  return { code, offer, config, texts, locale, documents: documents[locale] ?? {} };
}

/** A page fetches this file when it must deal or solve. */
export async function wordsFileOf({ offer }: SiteLanguage): Promise<string> {
  return JSON.stringify((await almanacOf(offer)).words);
}
