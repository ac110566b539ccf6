import { dailyPath, partPath } from "../../protocol/site.ts";
import { config } from "./config.ts";
import { type Host, type Page, pagePath } from "./host.ts";

const page = document.body.dataset.page as Page;
const root = new URL(page === "home" ? "./" : "../", location.href).href;
const apiRoot = config.api && new URL(config.api, root).href;

async function readFile(path: string, signal?: AbortSignal): Promise<string> {
  const response = await fetch(root + path, { signal });
  if (!response.ok) throw new Error(`${path} gave ${response.status}`);
  return response.text();
}

export const host: Host = {
  // A made puzzle travels in the fragment, which reaches no server's log and has no server's limit on its length.
  address: () => ({
    page,
    query: (location.search + (/^#made=.*/.exec(location.hash) ?? "")).replace(/^#/, "?").replace("#", "&"),
  }),
  link: (target, query) =>
    root + pagePath(target) + query.replace(/[?&](made=[^&]*)(.*)/, "$2#$1").replace(/^&/, "?"),
  publicRoot: config.siteUrl ?? root,
  apiRoot,
  dailyUrls: (id) => [...new Set([root, apiRoot ?? root])].map((server) => server + dailyPath(id)),
  languagePart: async (code, name) =>
    (await import(/* @vite-ignore */ root + partPath(config.version, code, name))).default,
  readFile,
  startPuzzleWorker: () =>
    new Worker(new URL("../workers/puzzle-worker.ts", import.meta.url), { type: "module" }),
  offlineRoot: import.meta.env.PROD ? root : undefined,
};
