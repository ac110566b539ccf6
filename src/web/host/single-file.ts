/** A page opened from a disk cannot fetch, push paths or start a module worker, so all it needs is inside it. */

import { fromBase85 } from "../../core/base85.ts";
import { packedId } from "../../lexicon/pack.ts";
import { GAMES } from "../../play/game.ts";
import { config } from "./config.ts";
import { type Host, pagePath } from "./host.ts";

function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

export const host: Host = {
  address: () => ({
    page: GAMES.find((game) => location.hash.startsWith(`#/${game}`)) ?? "home",
    query: location.hash.replace(/^[^?]*/, ""),
  }),
  link: (page, query) => `#/${pagePath(page)}${query}`,
  publicRoot: config.siteUrl,
  apiRoot: undefined,
  dailyUrls: () => [],
  packedLexicon: async (id) => {
    const gzipped = fromBase85(embedded("lexicon"));
    const all = await new Response(
      new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip")),
    ).text();
    return all.split("\n\n").find((packed) => packedId(packed) === id) ?? "";
  },
  startPuzzleWorker: () =>
    new Worker(URL.createObjectURL(new Blob([embedded("dealer")], { type: "text/javascript" }))),
  define: async () => undefined,
  offlineRoot: undefined,
};
