/** How words are properly written. A file is fetched for each length of word, when one is first shown. */
import { signal } from "@preact/signals";
import { host } from "#host";
import { readSpellings, spellingsPath } from "../../lexicon/spellings.ts";
import { language, languageConfig } from "../host/config.ts";

const files = signal<Readonly<Record<string, ReadonlyMap<string, string>>>>({});
const asked = new Set<string>();

/** The word's tiles until its file is here, when a component that asked is redrawn. */
export function spelled(word: string): string {
  if (!languageConfig.hasSpellings) return word;
  const path = spellingsPath(language.code, word);
  if (!asked.has(path)) {
    asked.add(path);
    host.readFile(path).then(
      (text) => {
        files.value = { ...files.peek(), [path]: readSpellings(language, text) };
      },
      // The tiles will do until the next page.
      () => {},
    );
  }
  return files.value[path]?.get(word) ?? word;
}

/** A small ß would become SS. */
export function inCapitals(spelling: string): string {
  return spelling.replaceAll("ß", "ẞ").toUpperCase();
}

/** Ready for a style to put in capitals. A maker's own spelling comes before the language's. */
export function written(word: string, makers?: string): string {
  return (makers ?? spelled(word)).replaceAll("ß", "ẞ");
}
