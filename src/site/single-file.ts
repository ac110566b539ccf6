import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Offer } from "../languages/almanac.ts";
import { spellingsOf } from "../languages/built-in.ts";
import { textPath } from "../protocol/site.ts";
import { fillHead, tag } from "./head.ts";
import { siteLanguages, wordsFileOf } from "./languages.ts";

const TEMPLATE = new URL("../../dist/single-file.html", import.meta.url);
const LEXICON_SLOT = '<script type="text/plain" id="lexicon">';

export function isSingleFile(page: string): boolean {
  return page.includes(LEXICON_SLOT);
}

/** Short lines keep the file easy to open in an editor. */
function compressed(text: string): string {
  return `\n${gzipSync(text, { level: 9 })
    .toString("base64")
    .replace(/.{120}/g, "$&\n")}\n`;
}

/** The single file holds both games in one language. */
export async function assembleSingleFile(offer: Offer, siteUrl: string | undefined): Promise<string> {
  const [language] = await siteLanguages([offer]);
  const { code, config, texts } = language;
  const files = [
    [config.wordsFile, await wordsFileOf(language)],
    ...Array.from(texts, ([name, text]) => [textPath("", code, name), text]),
    ...(await spellingsOf(offer)),
  ];
  return fillHead(readFileSync(TEMPLATE, "utf8"), [language], { version: "", siteUrl })
    .replace("{needsScript}", () => tag`${language.documents.needsScript ?? ""}`)
    .replace(LEXICON_SLOT, (slot) => slot + compressed(JSON.stringify(Object.fromEntries(files))));
}
