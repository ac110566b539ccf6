/** Builds each language's messages into the files that `src/site/languages.ts` reads. */
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build, type Rolldown } from "vite";
import { DEFAULT_LANGUAGE } from "../../src/lexicon/language.ts";
import { documentText } from "../../src/web/messages/documents.ts";
import { bundleScript } from "./script.ts";
import { inline } from "./single-file.ts";
import { commonConfig, fromRoot } from "./vite-config.ts";

/** Each file by its path. */
export async function buildTranslations(codes: readonly string[]): Promise<Map<string, string>> {
  const files = new Map([[`${DEFAULT_LANGUAGE}/documents.json`, JSON.stringify(documentText)]]);
  for (const code of codes) {
    const folder = `src/languages/${code}`;
    const [notice, index] = [fromRoot(`${folder}/NOTICE.txt`), `${folder}/messages/index.ts`];
    if (existsSync(notice)) files.set(`${code}/notices.txt`, readFileSync(notice, "utf8"));
    if (!existsSync(fromRoot(index))) continue;

    const parts = ((await import(pathToFileURL(fromRoot(index)).href)) as { default: Record<string, object> })
      .default;
    files.set(`${code}/documents.json`, JSON.stringify({ ...documentText, ...parts.documents }));
    files.set(`${code}/whole.js`, inline((await bundleScript(index, { readable: true })).code));
    for (const name of Object.keys(parts))
      files.set(`${code}/parts/${name}.js`, await bundlePart(`${folder}/messages/${name}.ts`));
  }
  return files;
}

/** A part carries its own copy of the few helpers that it uses, so that it takes one request. */
async function bundlePart(entry: string): Promise<string> {
  const common = commonConfig("website");
  const { output } = (await build({
    ...common,
    publicDir: false,
    build: {
      ...common.build,
      write: false,
      rolldownOptions: { input: fromRoot(entry), preserveEntrySignatures: "strict" },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}
