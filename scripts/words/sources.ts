/** Reads a language's sources, and gives them to its recipe. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { itemsOf } from "../../src/core/text.ts";
import { readFlaggedWords } from "./flagged.ts";
import { formsOf } from "./hunspell.ts";
import { listsFromHunspell } from "./hunspell-recipe.ts";
import type { LanguageFolder } from "./language-folder.ts";
import type { Lists } from "./lists.ts";
import { readScowl } from "./scowl.ts";
import { listsFromScowl } from "./scowl-recipe.ts";
import { readSubtitleCounts } from "./subtlex.ts";

export function deriveLists(folder: LanguageFolder, sources: string): Lists {
  const [recipe, edits] = [folder.recipe(), folder.edits()];
  if ("scowl" in recipe) {
    const scowl = readScowl(join(sources, recipe.scowl));
    return listsFromScowl({
      scowl,
      subtitleCounts: readSubtitleCounts(),
      flagged: readFlaggedWords(),
      irregular: readIrregular(folder),
      edits,
    });
  }
  const read = (path: string): string => readFileSync(join(sources, path), "utf8");
  const lists = recipe.lists.map((path): object => JSON.parse(read(path)));
  return listsFromHunspell(recipe, {
    listed: stringsIn(lists),
    headwords: new Set(lists.flatMap((list) => (Array.isArray(list) ? [] : Object.keys(list)))),
    forms: formsOf(read(`${recipe.dictionary}.aff`), read(`${recipe.dictionary}.dic`)),
    uses: readWordfreq(sources, folder.code),
    englishUses: readWordfreq(sources, "en"),
    edits,
  });
}

function readIrregular(folder: LanguageFolder): Map<string, string[]> {
  const irregular = new Map<string, string[]>();
  for (const [, form = "", ...headwords] of folder.lines("definitions/irregular.txt").map(itemsOf))
    irregular.set(form, [...(irregular.get(form) ?? []), ...headwords]);
  return irregular;
}

function stringsIn(json: unknown): string[] {
  if (typeof json === "string") return [json];
  return typeof json === "object" && json !== null ? Object.values(json).flatMap(stringsIn) : [];
}

/** Reads uses in a billion words. After a header, the file's list N holds the words whose share is 10^(-N/100). */
function readWordfreq(sources: string, code: string): Map<string, number> {
  const file = readFileSync(join(sources, `wordfreq/data/large_${code}.msgpack.gz`));
  const [, ...bands] = decode(gunzipSync(file)) as [unknown, ...string[][]];
  return new Map(
    bands.flatMap((words, band) => words.map((word) => [word, 10 ** (9 - band / 100)] as const)),
  );
}
