import { build, type Rolldown } from "vite";
import { commonConfig, fromRoot } from "./vite-config.ts";

export interface Bundle {
  readonly code: string;
  readonly css: string;
}

/** Bundles an entry into one classic script, which needs no modules and so runs from a disk or as a worker. */
export async function bundleScript(entry: string, { readable }: { readable: boolean }): Promise<Bundle> {
  const common = commonConfig("single-file");
  const results = (await build({
    ...common,
    publicDir: false,
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      ...common.build,
      write: false,
      minify: !readable,
      cssMinify: "lightningcss",
      // A constant that is copied into its uses cannot be tweaked.
      rolldownOptions: { optimization: { inlineConst: !readable } },
      lib: { entry: fromRoot(entry), formats: ["iife"], name: "wordgrid" },
    },
  })) as Rolldown.RolldownOutput[];
  const files = results.flatMap(({ output }) => output);
  return {
    code: files.map((file) => (file.type === "chunk" ? file.code : "")).join(""),
    css: files.map((file) => (file.type === "asset" ? file.source : "")).join(""),
  };
}
