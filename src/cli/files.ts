/** Reads what people give the command: word lists, and lines of boards. */
import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../core/input-error.ts";
import { sum } from "../core/numbers.ts";
import { LONGEST_BOARD_TEXT } from "../core/parse-grid.ts";
import { decodeText, plural } from "../core/text.ts";
import type { Language } from "../lexicon/language.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "../lexicon/lexicon.ts";
import { readWordList } from "../lexicon/word-list.ts";
import { say } from "./output.ts";

const LARGEST_MB = 64;
const LARGEST_BYTES = LARGEST_MB * 2 ** 20;
const SAMPLE = 1_000_000;
const CAPITALISES_NOUNS = ["de", "lb", "gsw", "nds"];
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a binary file from text
const BINARY = /[\x00-\x08\x0e-\x19\x1c-\x1f]/;

/** A host's list, not yet read in any language. */
export interface WordFile {
  readonly file: string;
  readonly text: string;
  /** Whether it was read as Windows-1252, and came out as if it were in another old encoding. */
  readonly isGarbled: boolean;
}

function refusal(file: string, cause: string): InputError {
  return new InputError(`the word list ${file} ${cause}`);
}

export function readWordFile(file: string): WordFile {
  const bytes = withFiles(`cannot read the word list ${file}`, () => readUpToLimit(file));
  if (!bytes) throw refusal(file, `is over ${LARGEST_MB} MB`);
  const text = decodeText(bytes);
  if (BINARY.test(text)) throw refusal(file, "is binary, not text: save it as plain text in UTF-8");
  if (text.trim() === "") throw refusal(file, "is empty");
  return { file, text, isGarbled: !isUtf8(bytes) && (bytes[0] ?? 0) < 0xfe && looksGarbled(text) };
}

/** Polish gives signs such as ³ inside its words, and Russian or Greek nothing but accented letters. */
function looksGarbled(text: string): boolean {
  const lines = text.slice(0, SAMPLE).split("\n");
  const odd = lines.filter((line) => /\p{L}[¡-ª¬®-³µ-º¼-¿]\p{L}|[À-ÿ]{4}/u.test(line));
  return odd.length > lines.length / 50;
}

/** The list without its names, if it is one whose other words are in small letters. */
export function withoutNames(
  language: Language,
  { text }: WordFile,
  words: readonly string[],
): readonly string[] {
  const small = text.replace(/^[ \t]*\p{Lu}.*/gmu, "");
  if (small === text || CAPITALISES_NOUNS.includes(language.code)) return words;
  const all = new Set(words);
  const others = readWordList(language, small).words.filter((word) => all.has(word));
  return others.length > words.length / 2 ? others : words;
}

/** Skipped lines are counted on standard error. */
export function wordsOf(language: Language, { file, text }: WordFile): readonly string[] {
  const { words, skipped, notes } = readWordList(language, text);
  const reasons = [...skipped].map(([reason, count]) => `${count} ${reason}`).join(", ");
  const note = `skipped ${plural(sum([...skipped.values()]), "line")} (${reasons})`;
  if (words.length === 0) {
    throw refusal(
      file,
      `has no word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters${reasons && `: ${note}`}`,
    );
  }
  for (const reading of notes) say(`${file}: ${reading}`);
  if (reasons) say(`${file}: ${note}`);
  return words;
}

/** Counts as it reads, because a pipe or a device does not tell its size. */
function readUpToLimit(file: string): Uint8Array | undefined {
  const descriptor = openSync(file, "r");
  try {
    if (fstatSync(descriptor).size > LARGEST_BYTES) return undefined;
    const buffer = Buffer.allocUnsafe(LARGEST_BYTES + 1);
    let length = 0;
    while (length <= LARGEST_BYTES) {
      const read = readSync(descriptor, buffer, length, buffer.length - length, null);
      if (read === 0) return buffer.subarray(0, length);
      length += read;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}

/** Lines of text in batches, as they arrive. It takes any line ending, and UTF-8 or marked UTF-16. */
export async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = "";
  let afterReturn = false;
  for await (const chunk of input) {
    decoder ??= new TextDecoder(chunk[0] === 0xff ? "utf-16le" : chunk[0] === 0xfe ? "utf-16be" : "utf-8");
    const text = decoder.decode(chunk, { stream: true });
    const lines = (unfinished + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith("\r");
    // A line that is too long for a board is kept only far enough to be refused as one.
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_BOARD_TEXT + 1);
    yield lines;
  }
  if (unfinished !== "") yield [unfinished];
}

/** Runs work on files. What the system refuses becomes one line that begins with `failure`. */
export function withFiles<Value>(failure: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    const [, cause] = getSystemErrorMap().get(errno ?? 0) ?? [];
    if (cause === undefined) throw error;
    throw new InputError(`${failure}: ${cause}`);
  }
}
