import { type DefinitionFile, definitionPath, lookUp } from "../../lexicon/definitions.ts";
import { dailyPath, lexiconPath } from "../../protocol/site.ts";
import { config } from "./config.ts";
import { type Host, type Page, pagePath } from "./host.ts";

const page = document.body.dataset.page as Page;
const root = new URL(page === "home" ? "./" : "../", location.href).href;
const apiRoot = config.api && new URL(config.api, root).href;

async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(root + path);
  if (!response.ok) throw new Error(`${path} gave ${response.status}`);
  return response;
}

export const host: Host = {
  address: () => ({ page, query: location.search }),
  link: (target, query) => root + pagePath(target) + query,
  publicRoot: config.siteUrl ?? root,
  apiRoot,
  dailyUrls: (id) => [...new Set([root, apiRoot ?? root])].map((server) => server + dailyPath(id)),
  packedLexicon: async (id) => (await fetchFile(lexiconPath(id))).text(),
  startPuzzleWorker: () =>
    new Worker(new URL("../workers/puzzle-worker.ts", import.meta.url), { type: "module" }),
  define: async (word) =>
    lookUp((await (await fetchFile(definitionPath(word))).json()) as DefinitionFile, word),
  prepareOffline: () => {
    // Offline play is a bonus: where the browser or the network denies it, the game goes on without.
    if (import.meta.env.PROD) import("./offline.ts").then(({ goOffline }) => goOffline(root)).catch(() => {});
  },
};
