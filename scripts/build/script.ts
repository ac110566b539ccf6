import { build, minifySync, type Plugin, type Rolldown } from "vite";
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
    plugins: [...(common.plugins ?? []), importAtOnce()],
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      ...common.build,
      write: false,
      minify: !readable,
      cssMinify: "lightningcss",
      // A constant that is copied into its uses cannot be tweaked.
      rolldownOptions: { optimization: { inlineConst: !readable }, output: { comments: { jsdoc: false } } },
      lib: { entry: fromRoot(entry), formats: ["iife"], name: "wordgrid" },
    },
  })) as Rolldown.RolldownOutput[];
  const files = results.flatMap(({ output }) => output);
  const code = files.map((file) => (file.type === "chunk" ? file.code : "")).join("");
  return {
    code: readable ? shrinkLibraries(joinShortLists(code)) : code,
    css: files.map((file) => (file.type === "asset" ? file.source : "")).join(""),
  };
}

/** One script has nothing to fetch later, and the bundler would wrap every module that might be, at 35 KB in all. */
function importAtOnce(): Plugin {
  return {
    name: "import-at-once",
    transform(code, id) {
      if (id.includes("node_modules")) return undefined;
      const paths: string[] = [];
      const body = code.replace(
        /\bimport\(("\.[^"]+")\)/g,
        (_, path: string) => `Promise.resolve(onDemand${paths.push(path)})`,
      );
      return body + paths.map((path, place) => `\nimport * as onDemand${place + 1} from ${path};`).join("");
    },
  };
}

/** The bundler gives every property and item a line of its own, however few they are. */
function joinShortLists(code: string): string {
  return code.replace(/(?<=[(=:,?] ?[{[])\n[^{}[\]/;`]{1,120}\t(?=[}\]])/g, (list) =>
    list.replace(/\n\t+/g, " "),
  );
}

/** Only Wordgrid's own code is for reading and changing. */
function shrinkLibraries(code: string): string {
  return code
    .replace(/^\t/gm, "")
    .replace(
      /^(\/\/ ?(?:#region )?node_modules\/\S+\n)(.*?)(?=^\/\/ ?(?:#endregion|(?:node_modules|src|data)\/\S+$))/gms,
      (_, heading: string, library: string) =>
        `${heading}${minifySync("library.js", library, { compress: false, mangle: { toplevel: false } }).code}\n`,
    );
}
