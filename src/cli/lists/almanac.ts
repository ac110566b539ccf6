/** Makes an almanac of the files that `--words` and `--familiar` name, and says how it read them. */
import { InputError } from "../../core/input-error.ts";
import { sum } from "../../core/numbers.ts";
import { plural } from "../../core/text.ts";
import type { Almanac } from "../../languages/almanac.ts";
import { loadAlmanac, loadLabels } from "../../languages/built-in.ts";
import { ownAlmanac, withFamiliarWords } from "../../languages/own-words.ts";
import type { Language } from "../../lexicon/language.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "../../lexicon/lexicon.ts";
import { readText } from "../files.ts";
import { say } from "../output.ts";
import { languageFor } from "./language.ts";
import { readWordList } from "./word-list.ts";

/** In these languages every noun has a capital, so a capital does not mark a name. */
const CAPITALISES_NOUNS = ["de", "lb", "gsw", "nds"];

export interface ListOptions {
  readonly words?: string;
  readonly familiar?: string;
  readonly encoding?: string;
}

interface ListFile {
  readonly file: string;
  readonly text: string;
}

export async function almanacOfLists(code: string, options: ListOptions): Promise<Almanac> {
  const read = async (file?: string): Promise<ListFile | undefined> =>
    file === undefined
      ? undefined
      : { file, text: await readText(file, `the word list ${file}`, options.encoding) };
  const [accepted, familiar] = [await read(options.words), await read(options.familiar)];
  const language = languageFor(code, accepted?.text ?? "", familiar?.text);
  if (!accepted) return withFamiliarWords(await loadAlmanac(code), wordsOf(language, familiar as ListFile));
  const words = wordsOf(language, accepted);
  const goals = familiar ? wordsOf(language, familiar) : withoutNames(language, accepted, words);
  return ownAlmanac(language, await loadLabels(code), words, goals);
}

function wordsOf(language: Language, { file, text }: ListFile): readonly string[] {
  const { words, skipped, notes } = readWordList(language, text);
  const reasons = [...skipped].map(([reason, count]) => `${count} ${reason}`).join(", ");
  const note = `skipped ${plural(sum([...skipped.values()]), "line")} (${reasons})`;
  if (words.length === 0) {
    throw new InputError(
      `the word list ${file} has no word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters${reasons && `: ${note}`}`,
    );
  }
  for (const reading of notes) say(`${file}: ${reading}`);
  if (reasons) say(`${file}: ${note}`);
  return words;
}

/** Leaves out the words that a list has only with a capital, provided that most of its words have none. */
function withoutNames(
  language: Language,
  { file, text }: ListFile,
  words: readonly string[],
): readonly string[] {
  const lowerCase = text.replace(/^[ \t]*\p{Lu}.*/gmu, "");
  if (lowerCase === text || CAPITALISES_NOUNS.includes(language.code)) return words;
  const all = new Set(words);
  const others = readWordList(language, lowerCase).words.filter((word) => all.has(word));
  if (others.length <= words.length / 2 || others.length === words.length) return words;
  say(
    `${file}: words with a capital are taken for names, which count but are never goals; to allow them, give the list as --familiar too`,
  );
  return others;
}
