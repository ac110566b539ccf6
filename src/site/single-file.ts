import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { toBase85 } from "../core/base85.ts";
import { loadSpellings } from "../languages/built-in.ts";
import { withWords } from "../languages/load.ts";
import { fillHead, tag } from "./head.ts";
import { dataParts, readBuilt, type SiteEditions, siteLanguages } from "./languages.ts";

const TEMPLATE = new URL("../../dist/single-file.html", import.meta.url);
const LEXICON_SLOT = '<script type="text/plain" id="lexicon">';
const SPELLINGS_SLOT = '<script type="text/plain" id="spellings">';
const LANGUAGE_SLOT = '<script id="language">';

export function isSingleFile(page: string): boolean {
  return page.includes(LEXICON_SLOT);
}

/** Texts with a blank line between each two. Short lines keep the file easy to open in an editor. */
function squeezed(texts: readonly string[]): string {
  return `\n${toBase85(gzipSync(texts.join("\n\n"), { level: 9 })).replace(/.{120}/g, "$&\n")}\n`;
}

/** Both games in one language, as one page. */
export async function assembleSingleFile(
  editions: SiteEditions,
  siteUrl: string | undefined,
): Promise<string> {
  const [language] = await siteLanguages(editions);
  const lexicons = (await Promise.all(editions.map(withWords))).map(({ packed }) => packed);
  const spellings = Array.from(await loadSpellings(language.code), ([path, text]) => `${path} ${text}`);
  const { config: _inTheHead, ...data } = dataParts(language);
  const parts = `
${readBuilt(language.code, "whole.js") || "var wordgrid = {};"}
var languageParts = { ...wordgrid, ...${JSON.stringify(data).replaceAll("<", "\\x3c")} };
`;
  return fillHead(readFileSync(TEMPLATE, "utf8"), [language], { version: "", siteUrl })
    .replace("{needsScript}", () => tag`${language.documents.needsScript ?? ""}`)
    .replace(LEXICON_SLOT, (slot) => slot + squeezed(lexicons))
    .replace(SPELLINGS_SLOT, (slot) => slot + (spellings.length > 0 ? squeezed(spellings) : ""))
    .replace(LANGUAGE_SLOT, (slot) => slot + parts);
}
