import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { toBase85 } from "../core/base85.ts";
import { loadSpellings } from "../languages/built-in.ts";
import { withWords } from "../languages/load.ts";
import { fillHead, tag } from "./head.ts";
import { readBuilt, type SiteEditions, siteLanguages } from "./languages.ts";

const TEMPLATE = new URL("../../dist/single-file.html", import.meta.url);
const NOTICES = new URL("../../data/NOTICES.txt", import.meta.url);
const LEXICON_SLOT = '<script type="text/plain" id="lexicon">';
const FILES_SLOT = '<script type="text/plain" id="files">';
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
  const notices = `${language.notices}\n\n${readFileSync(NOTICES, "utf8")}`.trim();
  const files = [
    ...Array.from(await loadSpellings(language.code), ([path, text]) => `${path} ${text}`),
    `labels.json ${JSON.stringify(language.labels)}`,
    `notices.json ${JSON.stringify(notices)}`,
  ];
  const parts = `
${readBuilt(language.code, "whole.js") || "var wordgrid = {};"}
var languageParts = wordgrid;
`;
  return fillHead(readFileSync(TEMPLATE, "utf8"), [language], { version: "", siteUrl })
    .replace("{needsScript}", () => tag`${language.documents.needsScript ?? ""}`)
    .replace(LEXICON_SLOT, (slot) => slot + squeezed(lexicons))
    .replace(FILES_SLOT, (slot) => slot + squeezed(files))
    .replace(LANGUAGE_SLOT, (slot) => slot + parts);
}
