/** Builds dist/: the library, the command line, the pages and the single file's template. */
import "./generate.ts";
import { execFile } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { toJsonSchema } from "@valibot/to-json-schema";
import { SITE_FILE } from "../../src/cli/site-file/schema.ts";
import { lexiconOf } from "../../src/languages/almanac.ts";
import { listWords } from "../../src/lexicon/lexicon.ts";
import { buildDefinitions } from "../definitions/build.ts";
import { LanguageFolder } from "../words/language-folder.ts";
import { previewFont } from "./fonts.ts";
import { buildPages } from "./pages.ts";
import { fromRoot } from "./vite-config.ts";

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(fromRoot(`dist/${path}`)), { recursive: true });
  writeFileSync(fromRoot(`dist/${path}`), content);
}

rmSync(fromRoot("dist"), { recursive: true, force: true });
const tsc = [fromRoot("node_modules/typescript/bin/tsc"), "--project", fromRoot("tsconfig.build.json")];
const [pages] = await Promise.all([buildPages(), promisify(execFile)(process.execPath, tsc)]);
chmodSync(fromRoot("dist/cli/main.js"), 0o755);

cpSync(fromRoot("src/web/pages/public"), fromRoot("dist/pages"), { recursive: true });
for (const [path, file] of pages) write(path, file);
cpSync(fromRoot("src/web/ui/brand.css"), fromRoot("dist/brand/styles.css"));
write("brand/fraunces.ttf", await previewFont());
// An editor checks what is typed, so the schema leaves out the steps that tidy it.
write("site.schema.json", JSON.stringify(toJsonSchema(SITE_FILE, { errorMode: "ignore" }), null, 2));
const english = listWords(lexiconOf(await new LanguageFolder("en").almanac()));
for (const [path, file] of buildDefinitions(english.map(({ word }) => word)))
  write(`pages/${path}`, JSON.stringify(file));
