/** Joins the built pages to a host's choices. The server and the static export both publish the outcome. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { lexiconPath } from "../protocol/site.ts";
import { contentPolicy, fillHead, type SiteChoices, type SiteEditions, tag } from "./head.ts";

export interface SiteOptions extends SiteChoices {
  readonly editions: SiteEditions;
  /** The path of the site's root, with a slash at each end. By default it is that of `siteUrl`. */
  readonly base?: string | undefined;
  /** The headers that a server adds. A service worker keeps them with each page, so a change must renew it. */
  readonly headers?: ReadonlyMap<string, string>;
}

/** Each file's path from the site's root, and a way to get its bytes. */
export type Site = ReadonlyMap<string, () => Buffer>;

const BUILT_SITE = fileURLToPath(new URL("../../dist/pages/", import.meta.url));
const SERVICE_WORKER = "sw.js";
export const NOT_FOUND_PAGE = "404.html";
/** Play needs none of these, so the service worker does not fetch them ahead. */
const ON_DEMAND = /^definitions\/|\.png$|^404\.html$|^sw\.js$/;
const NEEDS_SERVER = /^(assets\/)?(friends|room)\//;

export function assembleSite(options: SiteOptions): Site {
  const site = new Map<string, () => Buffer>();
  for (const entry of readdirSync(BUILT_SITE, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const path = relative(BUILT_SITE, file).replaceAll(sep, "/");
    if (!options.api && NEEDS_SERVER.test(path)) continue;
    site.set(path, () => (path.endsWith(".html") ? fillPage(file, path, options) : readFileSync(file)));
  }
  for (const { lexicon, packed } of options.editions)
    site.set(lexiconPath(lexicon), () => Buffer.from(packed));
  site.set(SERVICE_WORKER, () => serviceWorker(site, String([...(options.headers ?? [])])));
  return site;
}

function fillPage(file: string, path: string, { editions, base, api, siteUrl }: SiteOptions): Buffer {
  const policy = contentPolicy(api && URL.canParse(api) ? new URL(api).origin : undefined);
  const tags = [tag`<meta http-equiv="Content-Security-Policy" content="${policy}">`];
  // Every other page links by relative paths, but this one is served at any depth.
  if (path === NOT_FOUND_PAGE)
    tags.push(tag`<base href="${base ?? (siteUrl ? new URL(siteUrl).pathname : "/")}">`);
  if (siteUrl) tags.push(tag`<meta property="og:image" content="${new URL("preview.png", siteUrl).href}">`);
  return Buffer.from(fillHead(readFileSync(file, "utf8"), { editions, api, siteUrl }, tags));
}

/** The worker begins with the list of files to keep, so any change to one of them makes a new worker. */
function serviceWorker(site: Site, headers: string): Buffer {
  const precache = [...site]
    .filter(([path]) => !ON_DEMAND.test(path))
    .map(([url, read]) => ({
      url,
      revision: createHash("sha256")
        .update(read())
        .update(url.endsWith(".html") ? headers : "")
        .digest("hex")
        .slice(0, 16),
    }));
  const code = readFileSync(join(BUILT_SITE, SERVICE_WORKER), "utf8");
  return Buffer.from(`self.PRECACHE = ${JSON.stringify(precache)};\n${code}`);
}
