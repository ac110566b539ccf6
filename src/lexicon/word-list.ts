import { foldLetters } from "../core/letters.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "./lexicon.ts";

export type SkipReason = "too short" | "too long" | "phrases" | "not letters";

export interface WordList {
  readonly words: readonly string[];
  /** How many lines gave no word, by reason. Blank lines and comments are not counted. */
  readonly skipped: ReadonlyMap<SkipReason, number>;
}

const LINE = /[^\r\n\u2028\u2029]+/g;
const PLAIN = /^[a-z]+$/;
const QUOTED = /^["'‘“„«]\s*(.*?)\s*["'’”“»]/;
const COUNT = /^\d[\d.e+-]*$/;
/** More than a word, its quotes and its count can fill. The rest of a line is never looked at. */
const LONGEST_COLUMN = 200;

/** Reads one word a line, as people save such lists. */
export function readWordList(text: string): WordList {
  const words: string[] = [];
  const skipped = new Map<SkipReason, number>();
  for (const [line] of text.matchAll(LINE)) {
    const word = PLAIN.test(line) ? line : firstColumn(line);
    if (word === "") continue;
    const reason = reasonToSkip(word);
    if (reason) skipped.set(reason, (skipped.get(reason) ?? 0) + 1);
    else words.push(word);
  }
  return { words, skipped };
}

function firstColumn(line: string): string {
  const start = foldLetters(line.trim().slice(0, LONGEST_COLUMN)).trim();
  const quoted = QUOTED.exec(start);
  // A quote mark that is not the end of the column is an apostrophe, as in 'o'clock'.
  if (quoted && /^\s*($|[,;#\d])|^ *\t/.test(start.slice(quoted[0].length))) return quoted[1] ?? "";
  const parts = (start.split(/[\t,;]|(?:^|\s)#/, 1)[0] ?? "").trim().split(/\s+/);
  if (parts.length === 2 && COUNT.test(parts[1] ?? "")) parts.pop();
  return parts.join(" ");
}

function reasonToSkip(word: string): SkipReason | undefined {
  if (!PLAIN.test(word)) return /\s/.test(word) ? "phrases" : "not letters";
  if (word.length < SHORTEST_WORD) return "too short";
  return word.length > LONGEST_WORD ? "too long" : undefined;
}
