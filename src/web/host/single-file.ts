/** A page opened from a disk cannot fetch, push paths or start a module worker, so all it needs is inside it. */
import { GAMES } from "../../play/puzzle.ts";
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
  packedLexicon: () => {
    const gzipped = Uint8Array.from(atob(embedded("lexicon")), (byte) => byte.charCodeAt(0));
    return new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  },
  startDealer: () =>
    new Worker(URL.createObjectURL(new Blob([embedded("dealer")], { type: "text/javascript" }))),
  define: async () => undefined,
  prepareOffline: () => {},
};
