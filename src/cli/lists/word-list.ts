/** Reads a list of words as people save it, and counts the lines that give no word. */
import { InputError } from "../../core/input-error.ts";
import { sum } from "../../core/numbers.ts";
import { plural, wordPattern } from "../../core/text.ts";
import { foldLetters, type Letters } from "../../lexicon/language.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "../../lexicon/lexicon.ts";
import { type ListText, LONGEST_COLUMN, readLayout } from "./layouts.ts";

export type SkipReason = "too short" | "too long" | "phrases" | "not letters";

export interface WordList {
  readonly words: readonly string[];
  /** Each word is here as the list writes it. */
  readonly written: readonly string[];
  /** These are the lines that the words were taken from. */
  readonly rows: readonly string[];
  /** The lines that gave no word are counted by reason. Blank lines and comments are left out. */
  readonly skipped: ReadonlyMap<SkipReason, number>;
  /** The notes say which reading was taken, where the file could mean something else. */
  readonly notes: readonly string[];
}

const QUOTED = /^["'‘“„«]\s*(.*?)\s*["'’”“»]/;
const COUNT = /^\d[\d.e+-]*$/i;

export function readWordList(language: Letters, list: ListText): WordList {
  const plain = wordPattern(language.alphabet);
  const words: string[] = [];
  const written: string[] = [];
  const skipped = new Map<SkipReason, number>();
  const { lines, notes } = readLayout(list);
  for (const line of lines) {
    const column = plain.test(line) ? line : firstColumn(line);
    const word = plain.test(column) ? column : foldLetters(language, column).trim();
    if (word === "") continue;
    const reason = reasonToSkip(word, plain);
    if (reason) skipped.set(reason, (skipped.get(reason) ?? 0) + 1);
    else {
      words.push(word);
      written.push(column);
    }
  }
  return { words, written, rows: lines, skipped, notes };
}

/** Refuses a list that gives no word, and says how it was read. */
export function readSomeWords(language: Letters, list: ListText): WordList {
  const read = readWordList(language, list);
  if (read.words.length > 0) return read;
  const isForeign = read.skipped.has("not letters") && /\p{L}/u.test(list.text);
  const advice = isForeign ? [`if its language is not ${language.code}, name it with --language`] : [];
  const why = [...remarksOn(read), ...advice].join("; ");
  throw new InputError(
    `the word list ${list.file} has no word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters${why && `: ${why}`}`,
  );
}

export function remarksOn({ notes, skipped }: WordList): readonly string[] {
  const reasons = [...skipped].map(([reason, count]) => `${count} ${reason}`).join(", ");
  return reasons ? [...notes, `skipped ${plural(sum([...skipped.values()]), "line")} (${reasons})`] : notes;
}

function firstColumn(line: string): string {
  const start = line
    .trim()
    .slice(0, LONGEST_COLUMN)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
  const quoted = QUOTED.exec(start);
  // A quote mark that is not the end of the column is an apostrophe, as in 'o'clock'.
  if (quoted && /^\s*($|[,;#\d])|^ *\t/.test(start.slice(quoted[0].length))) return quoted[1] ?? "";
  const parts = (start.split(/[\t,;]|(?:^|\s)#/, 1)[0] ?? "").trim().split(/\s+/);
  if (parts.length === 2 && COUNT.test(parts[1] ?? "")) parts.pop();
  return parts.join(" ");
}

function reasonToSkip(word: string, plain: RegExp): SkipReason | undefined {
  // A derived alphabet lacks the letters that only short words have.
  if (word.length < SHORTEST_WORD && /^\p{L}+$/u.test(word)) return "too short";
  if (!plain.test(word)) return /\s/.test(word) ? "phrases" : "not letters";
  return word.length > LONGEST_WORD ? "too long" : undefined;
}
