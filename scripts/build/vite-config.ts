/** Vite builds the website's pages together, and each script that must stand alone by itself. */
import { fileURLToPath } from "node:url";
import { build, type InlineConfig, mergeConfig, type Rolldown } from "vite";
import { pageHead } from "./page-head.ts";

export function fromRoot(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** These are the oldest browsers that have container units, `dvh`, `inert` and the copying array methods. */
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
const FOLDERS = ["", "cheatle/", "griddle/", "friends/", "room/", "make/"];
const LIBRARIES = "libraries.json";

/**
 * A chunk takes the modules that it names and all that they import, unless an earlier chunk has them.
 * Left alone, the bundler cuts a game's first load into twenty files, which is slow on a phone's connection.
 */
const CHUNKS = [
  { name: "base", test: /(pages.(start|website)|game.page|board[\\/](?!flourishes)[\w-]+)\.tsx?$/ },
  { name: "cheatle", test: /cheatle.page\.tsx$/ },
  { name: "griddle", test: /griddle.page\.tsx$/ },
  {
    name: "history",
    test: /(platform.histories|later-formats|ui.(charts|places)|rooms.remembered)\.tsx?$/,
  },
  {
    name: "later",
    test: /(pages.rest|ui.(choice|forms|names|share-button)|challenges.(fields|rivals|share-text|verdict)|made-puzzles.(recent|boards-played))\.tsx?$/,
  },
];

const GAME_CHUNK = /^assets.(cheatle|griddle)-.*\.js$/;
const SHARED_CHUNK = /^assets.(base|history|later|rolldown-runtime)-.*\.js$/;

const COMMON: InlineConfig = {
  configFile: false,
  root: fromRoot("src/web/pages"),
  logLevel: "warn",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: { target: BROWSERS, write: false, license: { fileName: LIBRARIES } },
};

/** Every address in the built pages is relative, so one build serves under any base path. */
export const WEBSITE: InlineConfig = mergeConfig(COMMON, {
  base: "./",
  plugins: [pageHead()],
  build: {
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // A game's later views wait for the shared chunks in any case, and each name here is part of its first load.
      resolveDependencies: (_file, files, { hostId }) =>
        files.filter((file) => !(GAME_CHUNK.test(hostId) && SHARED_CHUNK.test(file))),
    },
    rolldownOptions: {
      input: [...FOLDERS.map((folder) => `${folder}index.html`), "404.html"].map((page) =>
        fromRoot(`src/web/pages/${page}`),
      ),
      // Importing the engine does nothing, so a chunk leaves out each of its modules that it does not use.
      treeshake: {
        moduleSideEffects: (id) =>
          !/src.(core|lexicon|languages|cheatle|griddle|play|saves|protocol)\b/.test(id),
      },
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
} satisfies InlineConfig);

/** A classic script needs no modules, and so runs from a disk or as a service worker. */
export function classicScript(entry: string, { minify }: { minify: boolean }): InlineConfig {
  return mergeConfig(COMMON, {
    define: { "process.env.NODE_ENV": '"production"' },
    css: { transformer: "lightningcss" },
    build: {
      minify,
      // A constant that is copied into its uses cannot be changed in an editor.
      rolldownOptions: { optimization: { inlineConst: minify }, output: { comments: false } },
      lib: {
        entry: fromRoot(entry),
        formats: ["iife"],
        name: "wordgrid",
        fileName: () => "script.js",
        cssFileName: "styles",
      },
    },
  } satisfies InlineConfig);
}

export interface Library {
  readonly name: string;
  readonly version: string;
  readonly identifier: string;
  readonly text?: string;
}

export interface Bundle {
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly libraries: readonly Library[];
}

export async function bundle(config: InlineConfig): Promise<Bundle> {
  const output = ([await build(config)].flat() as Rolldown.RolldownOutput[]).flatMap(
    (result) => result.output,
  );
  const files = new Map(
    output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]),
  );
  const libraries = JSON.parse(String(files.get(LIBRARIES))) as Library[];
  files.delete(LIBRARIES);
  return { files, libraries };
}
