import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { packedId } from "../lexicon/pack.ts";
import { fillHead } from "./html.ts";

const TEMPLATE = new URL("../../dist/single-file.html", import.meta.url);
const LEXICON_SLOT = '<script type="text/plain" id="lexicon">';

export function isSingleFile(page: string): boolean {
  return page.includes(LEXICON_SLOT);
}

/** Both games and their lexicon as one page. */
export function assembleSingleFile(packed: string, siteUrl: string | undefined): string {
  // Short lines keep the file easy to open in an editor.
  const lexicon = gzipSync(packed, { level: 9 })
    .toString("base64")
    .replace(/.{120}/g, "$&\n");
  const page = fillHead(readFileSync(TEMPLATE, "utf8"), { lexicon: packedId(packed), siteUrl });
  return page.replace(LEXICON_SLOT, () => `${LEXICON_SLOT}\n${lexicon}\n`);
}
