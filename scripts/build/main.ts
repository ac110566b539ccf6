/** Builds dist/: the library, the command line, the pages and the single file's template. */
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "vite";
import { ENGLISH } from "../../src/languages/english.ts";
import { packWords } from "../../src/lexicon/pack.ts";
import { buildDefinitions } from "../definitions/build.ts";
import { readList } from "../words/data-files.ts";
import { readBlockedSlurs, readCoarse, readSlurs } from "../words/labels.ts";
import { cutFonts } from "./fonts.ts";
import { bundleScript } from "./script.ts";
import { singleFileTemplate } from "./single-file.ts";
import { fromRoot, PAGES, websiteConfig } from "./vite-config.ts";

function write(path: string, content: string | Buffer): void {
  mkdirSync(dirname(fromRoot(path)), { recursive: true });
  writeFileSync(fromRoot(path), content);
}

/** A module of long strings, made from data/. */
function generate(path: string, strings: Readonly<Record<string, string>>): void {
  const lines = Object.entries(strings).map(
    ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
  );
  write(
    `src/${path}.generated.ts`,
    `// Built from data/, where NOTICES.txt credits the sources.\n${lines.join("")}`,
  );
}

const accepted = readList("accepted");
generate("languages/english-1", { packed: packWords(ENGLISH, accepted, readList("familiar")) });
generate("languages/slurs", { slurs: readSlurs().join(" "), blockedSlurs: readBlockedSlurs().join(" ") });
generate("languages/coarse", { coarse: readCoarse().join(" ") });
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
for (const [path, file] of buildDefinitions(accepted)) write(`dist/pages/${path}`, JSON.stringify(file));
write("dist/single-file.html", await singleFileTemplate());
