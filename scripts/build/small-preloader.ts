import type { Plugin } from "vite";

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

/** Vite's own also serves nonces, old browsers and rendering on a server, for 0.5 KB more of every first load. */
export function smallPreloader(): Plugin {
  return {
    name: "wordgrid-small-preloader",
    apply: "build",
    transform: { filter: { id: /vite\/preload-helper/ }, handler: () => PRELOADER },
  };
}
