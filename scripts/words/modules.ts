/** Turns each language's committed data into modules of long strings, which any bundler can split off. */
import { fingerprint } from "../../src/core/hash.ts";
import { spellingsPath } from "../../src/lexicon/spellings.ts";
import { readCalendar } from "../../src/play/calendar.ts";
import { LanguageFolder, languageCodes } from "./language-folder.ts";

/** Gives each module's path in src/languages, and its source. */
export async function wordModules(): Promise<[path: string, source: string][]> {
  const modules = languageCodes().map(async (code) =>
    Object.entries(await modulesOf(new LanguageFolder(code))).map(([name, source]): [string, string] => [
      `${code}/${name}`,
      `// Built from word lists whose sources and licence are in src/languages/${code}/NOTICE.txt.\n${source}\n`,
    ]),
  );
  return (await Promise.all(modules)).flat();
}

async function modulesOf(folder: LanguageFolder): Promise<Record<string, string>> {
  const { editions, words, calendar } = await folder.almanac();
  // A line that was mended by hand must stop the build if it is malformed.
  readCalendar(editions[0].language, calendar);
  const { labels, ...rest } = words;
  const json = JSON.stringify;
  const spellings = folder
    .lines("derived/spellings.txt")
    .map((line) => line.split("\t"))
    .map(([length, text = ""]) => [spellingsPath(folder.code, "x".repeat(Number(length))), text]);
  return {
    words: `import type { Words } from "../../lexicon/words.ts";
import { labels } from "./labels.generated.ts";
export const words: Words = { labels, ...${json(rest)} };`,
    labels: `import type { Labels } from "../../lexicon/lexicon.ts";
export const labels: Labels = ${json(labels)};
export const wordsFingerprint: string = "${fingerprint(json(words))}";`,
    calendar: `export const calendar: string = ${json(calendar)};`,
    ...(spellings.length > 0 && {
      spellings: `export const spellings: Readonly<Record<string, string>> = ${json(Object.fromEntries(spellings))};`,
    }),
  };
}
