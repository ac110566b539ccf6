/** The dictionary is the language of this page's puzzles: its tiles, editions, spellings and files. */
import { type Signal, signal } from "@preact/signals";
import { itemsOf } from "../../core/text.ts";
import { type Edition, type Editions, withdrawnFrom } from "../../languages/editions.ts";
import { type LanguageConfig, type TextName, textPath } from "../../protocol/site.ts";
import type { Site } from "./site.ts";
import { type Writing, writingOf } from "./writing.ts";

interface Current extends Writing {
  readonly config: LanguageConfig;
  readonly editions: Editions;
  /** The pages never accept or show these slurs. */
  readonly withheld: ReadonlySet<string>;
  /** `obscene.ts` puts the language's obscene words here, once their file has come. */
  readonly obscene: Signal<ReadonlySet<string> | undefined>;
  /** The host's withdrawn words are still in a daily, unseen. Its file may name more of them than an old page knows. */
  readonly withdrawn: Set<string>;
}

export interface Dictionary extends Current {
  /** Changes the language, as a made puzzle or a room in another one must. */
  switchTo(code: string): Promise<void>;
  /** Gives the newest edition with this lexicon. A save that has none is of a list that the host has since changed. */
  editionWith(lexicon: string): Edition | undefined;
  /** Tells whether a word that is refused must not be repeated on the screen. */
  isUnprintable(word: string): boolean;
  /** Each file is fetched once, and a read rejects if its file is out of reach. */
  readText(name: TextName): Promise<string>;
  readWords(): Promise<string>;
  /** A static host may answer for a missing file with a page, and then the file must be asked for again. */
  forgetFiles(): void;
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
  const spelled = (word: string): string => {
    const { config, language } = dictionary;
    if (!config.hasSpellings) return word;
    const key = language.code + word.length;
    if (!asked.has(key)) {
      asked.add(key);
      import("../../lexicon/spellings.ts")
        .then(async ({ readSpellings, spellingsPath }) => {
          const file = await site.readFile(spellingsPath(language.code, word));
          spellings.value = { ...spellings.peek(), [key]: readSpellings(language, file) };
        })
        // The tiles will do until the next page.
        .catch(() => {});
    }
    return spellings.value[key]?.get(word) ?? word;
  };

  const dictionary: Dictionary = {
    ...currentOf(site.config, spelled),
    async switchTo(code) {
      const { languages, version } = site.config;
      const isInPage = code === languages[0];
      const config = isInPage
        ? site.config
        : JSON.parse(await site.readFile(textPath(version, code, "config")));
      Object.assign(dictionary, currentOf(config, spelled));
    },
    editionWith: (lexicon) => dictionary.editions.findLast((edition) => edition.lexicon === lexicon),
    isUnprintable: (word) =>
      [dictionary.withheld, dictionary.withdrawn, dictionary.obscene.peek()].some((list) => list?.has(word)),
    readText: (name) => readOnce(textPath(site.config.version, dictionary.language.code, name)),
    readWords: () => readOnce(dictionary.config.wordsFile),
    forgetFiles: () => files.clear(),
  };
  return dictionary;
}

function currentOf(config: LanguageConfig, spelled: Writing["spelled"]): Current {
  const { editions } = config;
  const withheld = new Set(editions.flatMap((edition) => itemsOf(edition.withheld)));
  return {
    config,
    editions,
    withheld,
    obscene: signal(undefined),
    withdrawn: withdrawnFrom(editions[0]),
    ...writingOf(editions[0].language, spelled),
  };
}
