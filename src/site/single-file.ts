import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { toBase85 } from "../core/base85.ts";
import { fillHead, type SiteEditions } from "./head.ts";

const TEMPLATE = new URL("../../dist/single-file.html", import.meta.url);
const LEXICON_SLOT = '<script type="text/plain" id="lexicon">';

export function isSingleFile(page: string): boolean {
  return page.includes(LEXICON_SLOT);
}

/** Both games and their lexicons, with a blank line between each two, as one page. */
export function assembleSingleFile(editions: SiteEditions, siteUrl: string | undefined): string {
  // Short lines keep the file easy to open in an editor.
  const gzipped = gzipSync(editions.map(({ packed }) => packed).join("\n\n"), { level: 9 });
  const lexicon = toBase85(gzipped).replace(/.{120}/g, "$&\n");
  const page = fillHead(readFileSync(TEMPLATE, "utf8"), { editions, siteUrl });
  return page.replace(LEXICON_SLOT, () => `${LEXICON_SLOT}\n${lexicon}\n`);
}
