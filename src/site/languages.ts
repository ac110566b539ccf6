/** A site's languages: which it offers, and the parts of each that a page fetches when it uses them. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { BUILT_IN_CODES, builtInLanguage, isBuiltIn, loadLabels } from "../languages/built-in.ts";
import type { Edition, Labels } from "../languages/editions.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import type { LanguageConfig } from "../protocol/site.ts";

/** The first language's come first, and each language's oldest first. Only a host's own have their words with them. */
export type SiteEditions = readonly [Edition, ...Edition[]];

export interface SiteLanguage {
  readonly code: string;
  readonly config: LanguageConfig;
  readonly labels: Labels;
  /** The text of its words' notices. English has none here, as every site carries those. */
  readonly notices: string;
  /** Each part of its translation as a module, by name. */
  readonly messages: ReadonlyMap<string, string>;
  /** The words of the HTML files. They are English for a language with no translation. */
  readonly documents: Readonly<Record<string, string>>;
  /** That of its pages. */
  readonly locale: string;
}

const BUILT = new URL("../../dist/translations/", import.meta.url);

/** With no words yet. */
export function builtInEditions(codes: readonly string[] = BUILT_IN_CODES): SiteEditions {
  return codes.flatMap((code) => builtInLanguage(code)?.editions ?? []) as readonly Edition[] as SiteEditions;
}

export function codesOf(editions: SiteEditions): [string, ...string[]] {
  return [...new Set(editions.map(({ language }) => language.code))] as [string, ...string[]];
}

/** One of the files that the build made for a language, or nothing. */
export function readBuilt(code: string, name: string): string {
  const file = new URL(`${code}/${name}`, BUILT);
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}

export async function siteLanguages(all: SiteEditions): Promise<[SiteLanguage, ...SiteLanguage[]]> {
  const loading = codesOf(all).map(async (code): Promise<SiteLanguage> => {
    // Words are files of their own, which a page fetches only if it must deal.
    const editions = all
      .filter(({ language }) => language.code === code)
      .map(({ language, number, firstDay, lexicon, promises }) => ({
        language,
        number,
        firstDay,
        lexicon,
        promises,
      }));
    const labels = await loadLabels(code);
    const { slurs, blockedSlurs } = labels;
    // The built-in lists hold none of the blocked slurs, so their pages need not carry those.
    const withheld = editions.every(isBuiltIn) ? slurs : `${slurs} ${blockedSlurs}`;
    const folder = new URL(`${code}/parts/`, BUILT);
    const files = existsSync(folder) ? readdirSync(folder) : [];
    const locale = files.length > 0 ? code : DEFAULT_LANGUAGE;
    return {
      code,
      config: { editions: editions as readonly Edition[] as SiteEditions, withheld },
      labels,
      notices: readBuilt(code, "notices.txt"),
      messages: new Map(files.map((file) => [file.replace(".js", ""), readBuilt(code, `parts/${file}`)])),
      documents: JSON.parse(readBuilt(locale, "documents.json")) as Record<string, string>,
      locale,
    };
  });
  return (await Promise.all(loading)) as [SiteLanguage, ...SiteLanguage[]];
}

/** The parts that are no messages. The pages have the English words' labels and notices in their own code. */
export function dataParts({ code, config, labels, notices }: SiteLanguage): Record<string, object> {
  return code === DEFAULT_LANGUAGE ? { config } : { config, labels, notices: { text: notices } };
}
