import { fileURLToPath } from "node:url";
import type { InlineConfig } from "vite";
import { pageHead } from "./page-head.ts";

export function fromRoot(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** The oldest browsers that have container units, `dvh`, `inert` and the copying array methods. */
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

export function commonConfig(host: "website" | "single-file"): InlineConfig {
  return {
    configFile: false,
    root: fromRoot("src/web"),
    logLevel: "warn",
    resolve: { alias: { "#host": fromRoot(`src/web/host/${host}.ts`) } },
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    build: { target: BROWSERS },
  };
}

/** Every address in the built pages is relative, so one build serves under any base path. */
export function websiteConfig(): InlineConfig {
  const common = commonConfig("website");
  const pages = ["index.html", "cheatle/index.html", "griddle/index.html", "404.html"];
  return {
    ...common,
    base: "./",
    plugins: [pageHead()],
    build: {
      ...common.build,
      outDir: fromRoot("dist/pages"),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: pages.map((page) => fromRoot(`src/web/${page}`)),
        // Left alone, the code that all pages start with is cut into many small files, which compress badly.
        output: { codeSplitting: { groups: [{ name: "shared", tags: ["$initial"], minShareCount: 2 }] } },
      },
    },
  };
}
