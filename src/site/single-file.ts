import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fingerprint } from "../core/hash.ts";
import type { Offer } from "../languages/almanac.ts";
import { spellingsOf } from "../languages/built-in.ts";
import type { BrandConfig } from "../protocol/brand.ts";
import { textPath } from "../protocol/site.ts";
import type { Brand, Publisher } from "./brand/brand.ts";
import { escaped, fillHead, tag } from "./head.ts";
import { siteLanguages, wordsFileOf } from "./languages.ts";

const TEMPLATE = new URL("../../dist/single-file.html", import.meta.url);
const LEXICON_SLOT = '<script type="text/plain" id="lexicon">';

export function isSingleFile(page: string): boolean {
  return page.includes(LEXICON_SLOT);
}

/** A file's last line has a fingerprint of the rest, which shows whether its owner has edited it. */
function sealed(page: string): string {
  return `${page}<!-- ${fingerprint(page)} -->\n`;
}

export function isAsExported(page: string): boolean {
  return page === sealed(page.slice(0, page.lastIndexOf("<!--")));
}

/** Short lines keep the file easy to open in an editor. */
function compressed(text: string): string {
  return `\n${gzipSync(text, { level: 9 })
    .toString("base64")
    .replace(/.{120}/g, "$&\n")}\n`;
}

/** The single file holds both games in one language. */
export async function assembleSingleFile(
  offer: Offer,
  siteUrl: string | undefined,
  { brand, contact }: Publisher = {},
): Promise<string> {
  const [language] = await siteLanguages([offer]);
  const { code, config, texts } = language;
  const files = [
    [config.wordsFile, await wordsFileOf(language)],
    ...Array.from(texts, ([name, text]) => [textPath("", code, name), text]),
    ...(await spellingsOf(offer)),
  ];
  // Only the document's own text is rewritten, and not the notices above it or the code below.
  const template = readFileSync(TEMPLATE, "utf8");
  const [start, end] = [template.indexOf("<html lang"), template.indexOf(LEXICON_SLOT) + LEXICON_SLOT.length];
  const page = template
    .slice(start, end)
    .replace("{needsScript}", () => escaped(language.documents.needsScript ?? ""));
  const inner = brand && embed(page, brand);
  const choices = { version: "", siteUrl, contact, ...inner?.config };
  return sealed(
    template.slice(0, start) +
      fillHead(inner?.page ?? page, [language], choices) +
      compressed(JSON.stringify(Object.fromEntries(files))) +
      template.slice(end),
  );
}

/** Puts a brand's styles and pictures inside the page, as it has no files beside it. */
function embed(page: string, { config, files, styles, apply }: Brand): { page: string; config: BrandConfig } {
  const inside = (path: string): string => `data:image/png;base64,${files.get(path)?.toString("base64")}`;
  const { logo } = config;
  return {
    config: { ...config, logo: logo && { ...logo, src: inside(logo.src) } },
    page: page
      .replace(/<title>.*?<\/title>|<noscript>.*?<\/noscript>/g, (words) => apply(words, escaped))
      .replace(/<link rel="icon".*?>/, () => tag`<link rel="icon" href="${inside("icon-192.png")}">`)
      .replace("</style>", (close) => `${files.get(styles)}${close}`),
  };
}
