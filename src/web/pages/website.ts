/** On a website each page is a document of its own, and fetches its files. */

import { dailyPath } from "../../protocol/site.ts";
import { configInPage } from "../messages/names.ts";
import { type Page, pagePath, type Site } from "../platform/site.ts";

export function website(page: Page): Site {
  const config = configInPage();
  const root = new URL(page === "home" ? "./" : "../", document.baseURI).href;
  const apiRoot = config.api && new URL(config.api, root).href;
  const readFile = async (path: string, signal?: AbortSignal): Promise<string> => {
    const response = await fetch(root + path, {
      signal,
      cache: path.endsWith(".html") ? "reload" : "default",
    });
    if (!response.ok) throw new Error(`${path} gave ${response.status}`);
    return response.text();
  };
  return {
    config,
    logo: config.logo && { ...config.logo, src: root + config.logo.src },
    publicRoot: config.siteUrl ?? root,
    apiRoot,
    offlineRoot: import.meta.env.PROD ? root : undefined,
    // A made puzzle travels in the fragment, which reaches no server's log and has no server's limit on its length.
    address: () => ({
      page,
      query: (location.search + (/^#made=.*/.exec(location.hash) ?? "")).replace(/^#/, "?").replace("#", "&"),
    }),
    link: (target, query) =>
      root + pagePath(target) + query.replace(/[?&](made=[^&]*)(.*)/, "$2#$1").replace(/^&/, "?"),
    dailyUrls: (id) => [...new Set([root, apiRoot ?? root])].map((server) => server + dailyPath(id)),
    readFile,
    startPuzzleWorker: () =>
      new Worker(new URL("../workers/puzzle-worker.ts", import.meta.url), { type: "module" }),
    async reloadIfUpdated() {
      const html = await readFile(`${pagePath(page)}index.html`).catch(() => "");
      const newest = buildOf(new DOMParser().parseFromString(html, "text/html"));
      // With no network, or with the same build still there, a reload would only lose the page.
      if (newest && newest !== buildOf(document)) location.reload();
    },
  };
}

/** A page's script and its config both have fingerprints of the files that they fetch later. */
function buildOf(page: Document): string | undefined {
  const config = page.querySelector('meta[name="wordgrid"]')?.getAttribute("content");
  return config ? config + page.querySelector("script[src*='assets/']")?.getAttribute("src") : undefined;
}
