/** Two changes to what Vite writes, which together take 0.9 KB off each page's first load. */
import { basename } from "node:path";
import type { Plugin, Rolldown } from "vite";

/** Fetches a part's scripts side by side, and waits for its style sheets, before importing it. */
const PRELOADER = `
const asked = {};
export const __vitePreload = (load, files = [], base) =>
  Promise.all(files.map((file) => {
    const href = new URL(file, base).href;
    const rel = href.endsWith(".css") ? "stylesheet" : "modulepreload";
    return asked[href] ??= new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("link"), { rel, href, onload, onerror }));
      if (rel !== "stylesheet") onload();
    });
  })).then(load);`;

/** Vite's own also serves nonces, old browsers and rendering on a server. */
export function smallPreloader(): Plugin {
  return {
    name: "wordgrid-small-preloader",
    apply: "build",
    transform: { filter: { id: /vite\/preload-helper/ }, handler: () => PRELOADER },
  };
}

/** `a as b,c` gives `[a, b]` and `[c, c]`. */
function pairsIn(list: string): [string, string][] {
  return list.split(",").map((item) => {
    const [from = "", to = from] = item.split(" as ");
    return [from, to];
  });
}

/**
 * A page's script exports some 170 names to its later parts, each under a second short name that will not compress.
 * This exports them under their own, and has the parts import those.
 */
export function plainExports(): Plugin {
  return {
    name: "wordgrid-plain-exports",
    apply: "build",
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter(
        (file): file is Rolldown.OutputChunk => file.type === "chunk",
      );
      const page = chunks.find(({ isEntry }) => isEntry);
      const [statement, list] = /export\{([^}]+)\};?\s*$/.exec(page?.code ?? "") ?? [];
      if (!page || !statement || !list) return;
      const ownNames = new Map(pairsIn(list).map(([own, second]) => [second, own]));
      page.code = page.code.replace(statement, () => `export{${[...new Set(ownNames.values())].sort()}};`);

      const from = `from"./${basename(page.fileName)}"`;
      for (const part of chunks.filter((chunk) => chunk !== page)) {
        if (part.dynamicImports.includes(page.fileName))
          this.error(`${part.fileName} imports its page whole`);
        part.code = part.code.replace(
          /(import|export)\{([^}]+)\}(from"[^"]+")/g,
          (whole, keyword, names, source) => {
            if (source !== from) return whole;
            return `${keyword}{${pairsIn(names).map(([second, local]) => `${ownNames.get(second)} as ${local}`)}}${source}`;
          },
        );
      }
    },
  };
}
