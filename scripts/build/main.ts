/** Builds dist/: the library, the command line, the pages and the single file's template. */
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "vite";
import { lexiconOf } from "../../src/languages/almanac.ts";
import { BUILT_IN_CODES } from "../../src/languages/built-in.ts";
import { listWords } from "../../src/lexicon/lexicon.ts";
import { buildDefinitions } from "../definitions/build.ts";
import { LanguageFolder } from "../words/language-folder.ts";
import { wordModules } from "../words/modules.ts";
import { cutFonts } from "./fonts.ts";
import { bundleScript } from "./script.ts";
import { singleFileTemplate } from "./single-file.ts";
import { buildTranslations } from "./translations.ts";
import { fromRoot, PAGES, websiteConfig } from "./vite-config.ts";

function write(path: string, content: string | Buffer): void {
  mkdirSync(dirname(fromRoot(path)), { recursive: true });
  writeFileSync(fromRoot(path), content);
}

for (const [path, module] of await wordModules()) write(`src/languages/${path}.generated.ts`, module);
for (const [name, font] of await cutFonts()) write(`src/web/fonts/${name}.generated.woff2`, font);

rmSync(fromRoot("dist"), { recursive: true, force: true });
const tsc = fromRoot("node_modules/typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "--project", fromRoot("tsconfig.build.json")], { stdio: "inherit" });
chmodSync(fromRoot("dist/cli/main.js"), 0o755);

for (const page of PAGES) await build(websiteConfig(page));
write(
  "dist/pages/sw.js",
  (await bundleScript("src/web/workers/service-worker.ts", { readable: false })).code,
);
const english = listWords(lexiconOf(await new LanguageFolder("en").almanac()));
for (const [path, file] of buildDefinitions(english.map(({ word }) => word)))
  write(`dist/pages/${path}`, JSON.stringify(file));
for (const [path, file] of await buildTranslations(BUILT_IN_CODES)) write(`dist/translations/${path}`, file);
write("dist/single-file.html", await singleFileTemplate());
