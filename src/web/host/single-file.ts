/** A page opened from a disk cannot fetch, push paths or start a module worker, so all it needs is inside it. */

import { fromBase85 } from "../../core/base85.ts";
import { GAMES } from "../../play/game.ts";
import { config } from "./config.ts";
import { type Host, pagePath } from "./host.ts";

function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** Gives each file's text by its path. */
function unpackFiles(): Promise<Readonly<Record<string, string>>> {
  const gzipped = new Blob([fromBase85(embedded("lexicon"))]).stream();
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** The script before this one declares it. */
declare const languageParts: Readonly<Record<string, object>>;

let files: ReturnType<typeof unpackFiles> | undefined;

export const host: Host = {
  address: () => ({
    page: ([...GAMES, "make"] as const).find((page) => location.hash.startsWith(`#/${page}`)) ?? "home",
    query: location.hash.replace(/^[^?]*/, ""),
  }),
  link: (page, query) => `#/${pagePath(page)}${query}`,
  publicRoot: config.siteUrl,
  apiRoot: undefined,
  dailyUrls: () => [],
  languagePart: async <Part>(_code: string, name: string) => languageParts[name] as Part,
  async readFile(path) {
    files ??= unpackFiles();
    const file = (await files)[path];
    if (file === undefined) throw new Error(`this file has no ${path}`);
    return file;
  },
  startPuzzleWorker: () =>
    new Worker(URL.createObjectURL(new Blob([embedded("dealer")], { type: "text/javascript" }))),
  offlineRoot: undefined,
};
