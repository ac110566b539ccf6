/** Reads a language's sources, and writes its `derived` folder. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { deriveLanguage } from "../../src/languages/tiles.ts";
import type { Language } from "../../src/lexicon/language.ts";
import { packedId, packWords } from "../../src/lexicon/pack.ts";
import { writeSpellings } from "../../src/lexicon/spellings.ts";
import { formsOf } from "./hunspell.ts";
import { LanguageFolder, type Recipe } from "./language-folder.ts";
import {
  deriveLanguageLists,
  LANGUAGE_EDITS,
  type LanguageEdits,
  type LanguageLists,
} from "./language-recipe.ts";

export function deriveLanguageFolder(code: string, sources: string): LanguageLists {
  const folder = new LanguageFolder(code);
  const recipe = folder.recipe();
  const read = (path: string): string => readFileSync(join(sources, path), "utf8");
  const edits = Object.fromEntries(LANGUAGE_EDITS.map((name) => [name, folder.words(`edits/${name}.txt`)]));
  const lists = deriveLanguageLists(recipe, {
    listed: recipe.lists.flatMap((path) => stringsIn(JSON.parse(read(path)))),
    forms: formsOf(read(`${recipe.dictionary}.aff`), read(`${recipe.dictionary}.dic`)),
    uses: readWordfreq(sources, code),
    englishUses: readWordfreq(sources, "en"),
    edits: edits as Record<string, string[]> & LanguageEdits,
  });

  const derived = deriveLanguage(code, lists.familiar, recipe);
  const griddleWords = { ...derived.promises.griddleWords, ...recipe.griddleWords };
  const promises = { ...derived.promises, griddleWords, variedEndings: recipe.endings };
  const language = { ...derived, promises };
  const packed = packWords(language, lists.spellings.keys(), lists.familiar);
  const writeLines = (name: string, lines: readonly string[]): void =>
    folder.write(`derived/${name}.txt`, lines.map((line) => `${line}\n`).join(""));
  writeLines(`lexicon-${recipe.edition.number}`, [packed]);
  writeLines(
    "familiar",
    lists.familiar.map((tiles) => lists.spellings.get(tiles) ?? tiles),
  );
  writeLines("coarse", lists.coarse);
  writeLines("blocked-slurs", lists.blocked);
  writeLines("spellings", spellingsByLength(lists.spellings));
  folder.write(
    `derived/edition-${recipe.edition.number}.ts`,
    editionModule(recipe.edition, language, packedId(packed)),
  );
  return lists;
}

function stringsIn(json: unknown): string[] {
  if (typeof json === "string") return [json];
  return typeof json === "object" && json !== null ? Object.values(json).flatMap(stringsIn) : [];
}

/** Uses in a billion words. After a header, the file's list N holds the words whose share is 10^(-N/100). */
function readWordfreq(sources: string, code: string): Map<string, number> {
  const file = readFileSync(join(sources, `wordfreq/data/large_${code}.msgpack.gz`));
  const [, ...bands] = decode(gunzipSync(file)) as [unknown, ...string[][]];
  return new Map(
    bands.flatMap((words, band) => words.map((word) => [word, 10 ** (9 - band / 100)] as const)),
  );
}

/** A line for each length: the number, a tab, and the file that the pages fetch. */
function spellingsByLength(spellings: ReadonlyMap<string, string>): string[] {
  const byLength: string[][] = [];
  for (const [tiles, spelling] of spellings) {
    byLength[tiles.length] ??= [];
    if (spelling !== tiles) byLength[tiles.length]?.push(spelling);
  }
  return byLength.flatMap((words, length) => `${length}\t${writeSpellings(words)}`);
}

function editionModule({ number, firstDay }: Recipe["edition"], language: Language, lexicon: string): string {
  return `// Written by \`npm run words -- ${language.code} SOURCES\`. Released dailies depend on all of it.
import type { Language } from "../../../lexicon/language.ts";
import type { Edition } from "../../editions.ts";

// biome-ignore format: generated
const language: Language = {
${Object.entries(language)
  .map(([key, value]) => `  ${key}: ${JSON.stringify(value)},`)
  .join("\n")}
};

export const edition: Edition = {
  language,
  number: ${number},
  firstDay: "${firstDay}",
  lexicon: "${lexicon}",
  promises: language.promises,
};
`;
}
