/** Turns each language's committed data into modules of long strings, which any bundler can split off. */
import { ENGLISH } from "../../src/languages/english.ts";
import { packWords } from "../../src/lexicon/pack.ts";
import { spellingsPath } from "../../src/lexicon/spellings.ts";
import { readList } from "./data-files.ts";
import { readBlockedSlurs, readCoarse, readSlurs } from "./labels.ts";
import { LanguageFolder, languagesWithRecipes } from "./language-folder.ts";

type Exports = Readonly<Record<string, string | Readonly<Record<string, string>>>>;

/** Each module's path in src/languages, and its source. */
export function wordModules(): [path: string, source: string][] {
  return [
    ...sources("data/NOTICES.txt", {
      "english-1": { packed: packWords(ENGLISH, readList("accepted"), readList("familiar")) },
      slurs: { slurs: readSlurs().join(" "), blockedSlurs: readBlockedSlurs().join(" ") },
      coarse: { coarse: readCoarse().join(" ") },
    }),
    ...languagesWithRecipes().flatMap((code) => sources(`src/languages/${code}/NOTICE.txt`, modulesOf(code))),
  ];
}

function modulesOf(code: string): Record<string, Exports> {
  const folder = new LanguageFolder(code);
  const joined = (path: string): string => folder.words(path).join(" ");
  const spellings = folder
    .read("derived/spellings.txt")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"))
    .map(([length, text = ""]) => [spellingsPath(code, "x".repeat(Number(length))), text]);
  const lexicons = folder
    .lexicons()
    .map((name) => [`${code}/${name}`, { packed: folder.read(`derived/${name}.txt`).trimEnd() }]);
  return {
    ...Object.fromEntries(lexicons),
    [`${code}/slurs`]: { slurs: joined("slurs.txt"), blockedSlurs: joined("derived/blocked-slurs.txt") },
    [`${code}/coarse`]: { coarse: joined("derived/coarse.txt") },
    [`${code}/spellings`]: { spellings: Object.fromEntries(spellings) },
  };
}

function sources(notice: string, modules: Readonly<Record<string, Exports>>): [string, string][] {
  return Object.entries(modules).map(([path, exports]) => {
    const lines = Object.entries(exports).map(([name, value]) => {
      const type = typeof value === "string" ? "string" : "Readonly<Record<string, string>>";
      return `export const ${name}: ${type} = ${JSON.stringify(value)};\n`;
    });
    return [path, `// Built from word lists whose sources and licence are in ${notice}.\n${lines.join("")}`];
  });
}
