import { type DefinitionFile, definitionPath, lookUp } from "../../lexicon/definitions.ts";
import { dailyPath, lexiconPath } from "../../protocol/site.ts";
import { config } from "./config.ts";
import { type Host, type Page, pagePath } from "./host.ts";

const page = document.body.dataset.page as Page;
const root = new URL(page === "home" ? "./" : "../", location.href).href;
const apiRoot = config.api && new URL(config.api, root).href;

/** After this, a word's card shows its link instead. */
const DEFINITION_PATIENCE_MS = 3000;

async function fetchFile(path: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(root + path, { signal });
  if (!response.ok) throw new Error(`${path} gave ${response.status}`);
  return response;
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
  packedLexicon: async (id) => (await fetchFile(lexiconPath(id))).text(),
  startPuzzleWorker: () =>
    new Worker(new URL("../workers/puzzle-worker.ts", import.meta.url), { type: "module" }),
  define: async (word) =>
    lookUp(
      (await (
        await fetchFile(definitionPath(word), AbortSignal.timeout(DEFINITION_PATIENCE_MS))
      ).json()) as DefinitionFile,
      word,
    ),
  offlineRoot: import.meta.env.PROD ? root : undefined,
};
