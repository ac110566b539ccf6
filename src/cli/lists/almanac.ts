/** Makes an almanac of the files that `--words` and `--familiar` name. */
import type { Almanac } from "../../languages/almanac.ts";
import { loadAlmanac, loadLabels } from "../../languages/built-in.ts";
import { ownAlmanac, withFamiliarWords } from "../../languages/own-words.ts";
import type { Language } from "../../lexicon/language.ts";
import { say } from "../output.ts";
import { CAPITALISES_NOUNS, languageFor } from "./language.ts";
import type { ListText } from "./layouts.ts";
import { openList, wordsOf } from "./list-file.ts";
import { spellingFiles } from "./spellings.ts";
import { readWordList, type WordList } from "./word-list.ts";

export interface ListOptions {
  readonly words?: readonly string[];
  readonly familiar?: readonly string[];
  readonly encoding?: string;
}

export async function almanacOfLists(code: string, options: ListOptions): Promise<Almanac> {
  const open = (files: readonly string[] = []): Promise<ListText[]> =>
    Promise.all(files.map((file) => openList(file, options.encoding)));
  const [acceptedFiles, familiarFiles] = [await open(options.words), await open(options.familiar)];
  const language = languageFor(code, acceptedFiles, familiarFiles);
  const accepted = acceptedFiles.map((file) => ({ ...file, ...wordsOf(language, file) }));
  const familiar = familiarFiles.map((file) => wordsOf(language, file));
  const goals =
    familiar.length > 0
      ? familiar.flatMap(({ words }) => words)
      : accepted.flatMap((list) => withoutNames(language, list));

  const words = accepted.flatMap((list) => list.words);
  const almanac =
    accepted.length > 0
      ? ownAlmanac(language, await loadLabels(code), words, goals)
      : withFamiliarWords(await loadAlmanac(code), goals);
  return { ...almanac, spellings: await spellingFiles(language, accepted, familiar) };
}

/** Leaves out the words that a list has only with a capital, provided that most of its words have none. */
function withoutNames(language: Language, list: ListText & WordList): readonly string[] {
  const { file, text, words } = list;
  const uncapitalised = text.replace(/^[ \t]*\p{Lu}.*/gmu, "");
  if (uncapitalised === text || CAPITALISES_NOUNS.includes(language.code)) return words;
  const all = new Set(words);
  const others = readWordList(language, { ...list, text: uncapitalised }).words.filter((word) =>
    all.has(word),
  );
  if (others.length <= words.length / 2 || others.length === words.length) return words;
  say(
    `${file}: words with a capital are taken for names, which count but are never goals; to allow them, give the list as --familiar too`,
  );
  return others;
}
