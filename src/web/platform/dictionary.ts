/** The dictionary is the language of this page's puzzles: its tiles, editions, spellings and files. */
import { signal } from "@preact/signals";
import { itemsOf } from "../../core/text.ts";
import type { Edition, Editions } from "../../languages/editions.ts";
import type { Language } from "../../lexicon/language.ts";
import { readSpellings, spellingsPath } from "../../lexicon/spellings.ts";
import { type LanguageConfig, type TextName, textPath } from "../../protocol/site.ts";
import type { Site } from "./site.ts";

interface Current {
  readonly config: LanguageConfig;
  readonly language: Language;
  readonly editions: Editions;
  /** The pages never accept or show these slurs. */
  readonly withheld: ReadonlySet<string>;
}

export interface Dictionary extends Current {
  /** Changes the language, as a made puzzle or a room in another one must. */
  switchTo(code: string): Promise<void>;
  /** Gives the newest edition with this lexicon. A save that has none is of a list that the host has since changed. */
  editionWith(lexicon: string): Edition | undefined;
  /** Each file is fetched once, and a read rejects if its file is out of reach. */
  readText(name: TextName): Promise<string>;
  readWords(): Promise<string>;
  /** A static host may answer for a missing file with a page, and then the file must be asked for again. */
  forgetFiles(): void;
  /** Gives a word's tiles until its file of spellings has come, and then redraws the view with its accents. */
  spelled(word: string): string;
  /** Gives a word ready for a style to put in capitals. A maker's own spelling comes before the language's. */
  written(word: string, makers?: string): string;
  /** Gives a word as a sentence names it: with its accents, and in capitals. */
  named(word: string, makers?: string): string;
}

export function createDictionary(site: Site): Dictionary {
  const files = new Map<string, Promise<string>>();
  const readOnce = (path: string): Promise<string> => {
    const file = files.get(path) ?? site.readFile(path);
    files.set(path, file);
    file.catch(() => files.delete(path));
    return file;
  };
  const spellings = signal<Readonly<Record<string, ReadonlyMap<string, string>>>>({});
  const asked = new Set<string>();

  const dictionary: Dictionary = {
    ...currentOf(site.config),
    async switchTo(code) {
      const { languages, version } = site.config;
      const isInPage = code === languages[0];
      const config = isInPage
        ? site.config
        : JSON.parse(await site.readFile(textPath(version, code, "config")));
      Object.assign(dictionary, currentOf(config));
    },
    editionWith: (lexicon) => dictionary.editions.findLast((edition) => edition.lexicon === lexicon),
    readText: (name) => readOnce(textPath(site.config.version, dictionary.language.code, name)),
    readWords: () => readOnce(dictionary.config.wordsFile),
    forgetFiles: () => files.clear(),
    spelled(word) {
      const { config, language } = dictionary;
      if (!config.hasSpellings) return word;
      const path = spellingsPath(language.code, word);
      if (!asked.has(path)) {
        asked.add(path);
        site.readFile(path).then(
          (file) => {
            spellings.value = { ...spellings.peek(), [path]: readSpellings(language, file) };
          },
          // The tiles will do until the next page.
          () => {},
        );
      }
      return spellings.value[path]?.get(word) ?? word;
    },
    written: (word, makers) => (makers ?? dictionary.spelled(word)).replaceAll("ß", "ẞ"),
    named: (word, makers) => inCapitals(makers ?? dictionary.spelled(word)),
  };
  return dictionary;
}

function currentOf(config: LanguageConfig): Current {
  const { editions } = config;
  const withheld = new Set(editions.flatMap((edition) => itemsOf(edition.withheld)));
  return { config, editions, language: editions[0].language, withheld };
}

/** A small ß would become SS, so it is changed first. */
export function inCapitals(spelling: string): string {
  return spelling.replaceAll("ß", "ẞ").toUpperCase();
}
