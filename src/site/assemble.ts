/** Joins the built pages to a host's choices. The server and the static export both publish the outcome. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Offers } from "../languages/almanac.ts";
import { spellingsOf } from "../languages/built-in.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "../lexicon/lexicon.ts";
import { spellingsPath } from "../lexicon/spellings.ts";
import { packOf } from "../protocol/packs.ts";
import { textPath } from "../protocol/site.ts";
import type { Brand, Publisher } from "./brand/brand.ts";
import { contentPolicy, escaped, fillHead, fillWords, type SiteChoices, tag } from "./head.ts";
import { type SiteLanguage, siteLanguages, wordsFileOf } from "./languages.ts";

export interface SiteOptions extends Pick<SiteChoices, "api" | "siteUrl" | "log">, Publisher {
  readonly offers: Offers;
  /** The path of the site's root, with a slash at each end. By default it is that of `siteUrl`. */
  readonly base?: string | undefined;
  /** The headers that a server adds. A service worker keeps them with each page, so a change must renew it. */
  readonly headers?: ReadonlyMap<string, string>;
}

/** Each file's path from the site's root, and a way to get its bytes. A language's words are loaded only then. */
export type Site = ReadonlyMap<string, () => Buffer | Promise<Buffer>>;

type Languages = readonly [SiteLanguage, ...SiteLanguage[]];

const BUILT_SITE = fileURLToPath(new URL("../../dist/pages/", import.meta.url));
const SERVICE_WORKER = "sw.js";
export const NOT_FOUND_PAGE = "404.html";
/** Play needs none of these, so the service worker does not fetch them ahead. */
const ON_DEMAND = /^definitions\/|^[\w-]+\.png$|^404\.html$|^licenses\.txt$|^sw\.js$/;
const NEEDS_SERVER = /^(friends|room)\//;
const DEFINITIONS = /^definitions\//;
const MANIFEST = "manifest.webmanifest";

export async function assembleSite(options: SiteOptions): Promise<Site> {
  const languages = await siteLanguages(options.offers);
  const version = versionOf(languages);
  const hasDefinitions = languages.some(({ config }) => config.hasDefinitions);
  const pages = new Map<string, () => Buffer>();
  for (const entry of readdirSync(BUILT_SITE, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const path = relative(BUILT_SITE, file).replaceAll(sep, "/");
    if ((!options.api && NEEDS_SERVER.test(path)) || (!hasDefinitions && DEFINITIONS.test(path))) continue;
    pages.set(path, () => {
      if (path === MANIFEST) return manifest(file, languages[0], options.brand);
      return path.endsWith(".html") ? fillPage(file, path, languages, version, options) : readFileSync(file);
    });
  }
  for (const [path, bytes] of options.brand?.files ?? []) pages.set(path, () => bytes);
  const { files, packs } = languageFiles(languages, version);
  const worker = (): Buffer => serviceWorker(pages, packs, String([...(options.headers ?? [])]));
  return new Map([...pages, ...files, [SERVICE_WORKER, worker]]);
}

export function versionOf(languages: Languages): string {
  return fingerprint(JSON.stringify(languages.map(({ texts }) => [...texts]))).slice(0, 8);
}

function fingerprint(...contents: (string | Buffer)[]): string {
  return contents.reduce((hash, content) => hash.update(content), createHash("sha256")).digest("hex");
}

/** Gives the files that only a language's own players fetch, and the pack of them that they keep for offline play. */
function languageFiles(
  languages: Languages,
  version: string,
): { files: Site; packs: Record<string, string[]> } {
  const files = new Map<string, () => Buffer | Promise<Buffer>>();
  const packs: Record<string, string[]> = {};
  for (const language of languages) {
    const { code, config, texts } = language;
    files.set(config.wordsFile, async () => Buffer.from(await wordsFileOf(language)));
    for (const [name, text] of texts) files.set(textPath(version, code, name), () => Buffer.from(text));
    packs[packOf(code)] = [
      config.wordsFile,
      ...Array.from(texts.keys(), (name) => textPath(version, code, name)),
    ];
    if (!config.hasSpellings) continue;
    for (let length = SHORTEST_WORD; length <= LONGEST_WORD; length++) {
      const path = spellingsPath(code, "a".repeat(length));
      files.set(path, async () => Buffer.from((await spellingsOf(language.offer)).get(path) ?? ""));
    }
  }
  return { files, packs };
}

function manifest(file: string, { locale, documents }: SiteLanguage, brand: Brand | undefined): Buffer {
  const fields = JSON.parse(readFileSync(file, "utf8")) as object;
  const json = JSON.stringify({ ...fields, lang: locale, description: documents.homeDescription });
  return Buffer.from(brand?.apply(json, (name) => JSON.stringify(name).slice(1, -1)) ?? json);
}

function fillPage(
  file: string,
  path: string,
  languages: Languages,
  version: string,
  { base, api, siteUrl, log, brand, contact }: SiteOptions,
): Buffer {
  const policy = contentPolicy(api && URL.canParse(api) ? new URL(api).origin : undefined);
  const tags = [tag`<meta http-equiv="Content-Security-Policy" content="${policy}">`];
  // Every other page links by relative paths, but this one is served at any depth.
  if (path === NOT_FOUND_PAGE)
    tags.push(tag`<base href="${base ?? (siteUrl ? new URL(siteUrl).pathname : "/")}">`);
  const preview = brand?.apply("preview.png", String) ?? "preview.png";
  if (siteUrl) tags.push(tag`<meta property="og:image" content="${new URL(preview, siteUrl).href}">`);
  let page = fillWords(readFileSync(file, "utf8"), languages[0]);
  if (brand) {
    const href = "../".repeat(path.split("/").length - 1) + brand.styles;
    page = brand
      .apply(page, escaped)
      .replace("</head>", tag`  <link rel="stylesheet" href="${href}">\n  </head>`);
  }
  const choices = { version, api, siteUrl, log, contact, ...brand?.config };
  return Buffer.from(fillHead(page, languages, choices, tags));
}

/** The worker begins with the lists of files to keep, so any change to one of them makes a new worker. */
function serviceWorker(pages: ReadonlyMap<string, () => Buffer>, packs: object, headers: string): Buffer {
  const precache = [...pages]
    .filter(([path]) => !ON_DEMAND.test(path))
    .map(([url, read]) => ({
      url,
      revision: fingerprint(read(), url.endsWith(".html") ? headers : "").slice(0, 16),
    }));
  const code = readFileSync(join(BUILT_SITE, SERVICE_WORKER), "utf8");
  return Buffer.from(
    `self.PRECACHE = ${JSON.stringify(precache)};\nself.PACKS = ${JSON.stringify(packs)};\n${code}`,
  );
}
