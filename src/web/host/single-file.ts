/** A page opened from a disk cannot fetch, push paths or start a module worker, so all it needs is inside it. */

import { fromBase85 } from "../../core/base85.ts";
import { packedId } from "../../lexicon/pack.ts";
import { GAMES } from "../../play/game.ts";
import { config } from "./config.ts";
import { type Host, pagePath } from "./host.ts";

function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

async function unsqueezed(id: string): Promise<string[]> {
  const gzipped = new Blob([fromBase85(embedded(id))]).stream();
  return (await new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).text()).split("\n\n");
}

/** The script before this one declares it. */
declare const languageParts: Readonly<Record<string, object>>;

/** Each is its path, a space and its text. */
let files: Promise<string[]> | undefined;

export const host: Host = {
  address: () => ({
    page: ([...GAMES, "make"] as const).find((page) => location.hash.startsWith(`#/${page}`)) ?? "home",
    query: location.hash.replace(/^[^?]*/, ""),
  }),
  link: (page, query) => `#/${pagePath(page)}${query}`,
  publicRoot: config.siteUrl,
  apiRoot: undefined,
  dailyUrls: () => [],
  packedLexicon: async (id) => (await unsqueezed("lexicon")).find((packed) => packedId(packed) === id) ?? "",
  languagePart: async <Part>(_code: string, name: string) => languageParts[name] as Part,
  async readFile(path) {
    files ??= unsqueezed("files");
    const file = (await files).find((text) => text.startsWith(`${path} `));
    if (!file) throw new Error(`this file has no ${path}`);
    return file.slice(path.length + 1);
  },
  startPuzzleWorker: () =>
    new Worker(URL.createObjectURL(new Blob([embedded("dealer")], { type: "text/javascript" }))),
  offlineRoot: undefined,
};
