import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { InlineConfig } from "vite";
import { plainExports, smallPreloader } from "./first-load.ts";
import { pageHead } from "./page-head.ts";

export function fromRoot(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** The oldest browsers that have container units, `dvh`, `inert` and the copying array methods. */
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** Importing one of these does nothing, so a page that uses none of its exports can leave out all that it imports. */
const PURE = /^(core|lexicon|languages|cheatle|griddle|play|saves|protocol)\b/;

export function commonConfig(host: "website" | "single-file"): InlineConfig {
  return {
    configFile: false,
    root: fromRoot("src/web"),
    logLevel: "warn",
    resolve: {
      alias: {
        "#host": fromRoot(`src/web/host/${host}.ts`),
        "#online": fromRoot(`src/web/host/${host === "website" ? "online" : "never-online"}.ts`),
      },
    },
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    build: { target: BROWSERS },
  };
}

export const PAGES: readonly string[] = [
  "index.html",
  "cheatle/index.html",
  "griddle/index.html",
  "friends/index.html",
  "room/index.html",
  "make/index.html",
  "404.html",
];

/**
 * Every address in the built pages is relative, so one build serves under any base path. Each page is built alone,
 * into one script and one style sheet: sharing files between them made a game's first load 6 KB larger.
 */
export function websiteConfig(page: string): InlineConfig {
  const common = commonConfig("website");
  // A site with no server leaves these pages out, and so must be able to tell their scripts.
  const scripts = `assets/${/^(friends|room)\//.exec(page)?.[0] ?? ""}[name]-[hash:6].js`;
  return {
    ...common,
    base: "./",
    plugins: [pageHead(), smallPreloader(), plainExports()],
    build: {
      ...common.build,
      outDir: fromRoot("dist/pages"),
      emptyOutDir: false,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: fromRoot(`src/web/${page}`),
        treeshake: { moduleSideEffects: (id) => !PURE.test(relative(fromRoot("src"), id)) },
        optimization: { inlineConst: { mode: "all", pass: 3 } },
        // Left alone, what the page shares with its later parts is cut into small files, which compress badly.
        output: {
          codeSplitting: { groups: [{ name: "page", tags: ["$initial"] }] },
          topLevelVar: false,
          entryFileNames: scripts,
          chunkFileNames: scripts,
          // A page names some thirty later parts, and their hashes do not compress.
          assetFileNames: "assets/[name]-[hash:6][extname]",
          hashCharacters: "base36",
        },
      },
    },
  };
}
