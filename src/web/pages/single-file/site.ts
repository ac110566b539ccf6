/** A page opened from a disk cannot fetch, push paths or start a module worker, so all that it needs is inside it. */

import { GAMES } from "../../../play/game.ts";
import { configInPage } from "../../messages/names.ts";
import { pagePath, type Site } from "../../platform/site.ts";

function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** Gives the text of each embedded file, by its path. */
function unpackFiles(): Promise<Readonly<Record<string, string>>> {
  const gzipped = new Blob([Uint8Array.from(atob(embedded("lexicon")), (byte) => byte.charCodeAt(0))]);
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export function singleFile(): Site {
  const config = configInPage();
  let files: ReturnType<typeof unpackFiles> | undefined;
  return {
    config,
    logo: config.logo,
    publicRoot: config.siteUrl,
    apiRoot: undefined,
    offlineRoot: undefined,
    address: () => ({
      page: ([...GAMES, "make"] as const).find((page) => location.hash.startsWith(`#/${page}`)) ?? "home",
      query: location.hash.replace(/^[^?]*/, ""),
    }),
    link: (page, query) => `#/${pagePath(page)}${query}`,
    dailyUrls: () => [],
    async readFile(path) {
      files ??= unpackFiles();
      const file = (await files)[path];
      if (file === undefined) throw new Error(`this file has no ${path}`);
      return file;
    },
    startPuzzleWorker: () =>
      new Worker(URL.createObjectURL(new Blob([embedded("dealer")], { type: "text/javascript" }))),
    reloadIfUpdated() {},
  };
}
