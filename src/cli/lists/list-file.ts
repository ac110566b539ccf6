/** Opens one of a host's lists, and says how it was read. */
import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { InputError, quote } from "../../core/input-error.ts";
import { plural } from "../../core/text.ts";
import type { Language } from "../../lexicon/language.ts";
import { decodeText, readBytes } from "../files.ts";
import { say } from "../output.ts";
import { readAffixes } from "./hunspell.ts";
import { FEW_WORDS, type ListText } from "./layouts.ts";
import { readSomeWords, remarksOn, type WordList } from "./word-list.ts";

/** A column of labels repeats each of them at least this often. */
const ROWS_FOR_A_LABEL = 3;

/** Gives the `.aff` that lies beside a Hunspell dictionary, if there is one. */
export function affixFileOf(file: string): string | undefined {
  const aff = file.replace(/\.dic$/, ".aff").replace(/\.DIC$/, ".AFF");
  return aff !== file && existsSync(aff) ? aff : undefined;
}

export async function openList(file: string, encoding?: string): Promise<ListText> {
  const name = `the word list ${file}`;
  const bytes = await readBytes(file, name);
  const aff = affixFileOf(file);
  if (!aff) return { file, text: decodeText(bytes, name, encoding) };
  const affixes = readAffixes(await readBytes(aff, aff));
  // A dictionary that a host has saved again as UTF-8 still has its old encoding in the other file.
  const saved = isUtf8(bytes) ? "UTF-8" : (affixes.legacyEncoding ?? encoding);
  return { file, affixes, text: decodeText(bytes, name, saved) };
}

export function wordsOf(language: Language, list: ListText): WordList {
  const read = readSomeWords(language, list);
  const { words, rows } = read;
  const distinct = new Set(words);
  if (distinct.size <= FEW_WORDS) {
    const withColumns = new Set(rows.filter((row) => /[\t,;].*\p{L}/u.test(row.trim()))).size;
    if (withColumns >= distinct.size * ROWS_FOR_A_LABEL && words.length >= distinct.size * ROWS_FOR_A_LABEL) {
      throw new InputError(
        `the first column of the word list ${list.file} only repeats labels such as ${quote(words[0])}: ` +
          "put the words first, or head the columns with a line such as type,word",
      );
    }
  }
  for (const remark of remarksOn(read)) say(`${list.file}: ${remark}`);
  if (distinct.size <= words.length / 2)
    say(`${list.file}: its ${words.length} lines give only ${plural(distinct.size, "different word")}`);
  return read;
}
