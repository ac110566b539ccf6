/** Splits what a maker types or pastes into words and their clues. */
import { MOST_TILES_IN_A_WORD } from "../cheatle/tiles.ts";

export interface Entry {
  /** This is the word as it was typed, such as `Mary-Zoë`. */
  readonly typed: string;
  /** The clue is what followed the word on its line. */
  readonly clue: string;
  /** A heading names a list, and is not one of its words. */
  readonly isHeading?: boolean;
}

/** These match the headings of a table's columns, in a maker's text and in a host's list. */
export const WORD_HEADING = /^(?:words?|lemma|term|token|spelling|headword|palabras?|mots?|wort|woord)$/i;
export const OTHER_HEADING =
  /^(?:count|freq\w*|rank|id|score|definition|meaning|clue|hint|pos|type|category|level|length|notes?|translation|sentence|example|no\.?|#)$/i;

const LIST_MARK = /^\s*(?:(?:[-*+•·–—]|\(?\d+[.):]|\(?[a-z]\)|\d+\t)\s*)+(?=["'“‘]?\p{L})/u;
/** Matches where a numbered list goes on along the same line, or in a second column. */
const NEXT_NUMBER = /[,;]?[^\S\n]+(?=\(?\d\d?[.)]\s*\p{L})/gu;
/** A spreadsheet's second column is a clue only if it is more than one word. */
const WORD_AND_CLUE = /^([^,;\t:=]{1,60}?)(?: ?[:=—]| [-–] |[-–] (?=\S+ )|\t(?=[^\t ]+ [^\t]+$))\s*(\S.*)$/;
/** Matches the gaps between the entries of `otter: swims, badger: digs`. */
const NEXT_CLUED = /[,;] *(?=[^\s,;:]+(?: [^\s,;:]+)?\s?:\s)/;
/** Matches a row of two columns. Names such as `Tom, Mary Ann` have capitals where a sentence has none. */
const WORD_COMMA_PHRASE = /^([^\s,]+), *"?([^,"]+ \p{Ll}[^"]*)"?$/u;
/** Matches a run of names, such as the one after the colon in `Kids: Tom, Anna`. */
const NAMES = /^\p{Lu}[^\s,]*(?: \p{Lu}[^\s,]*)?(?:(?:,? (?:and|&) |, *)\p{Lu}[^\s,]*(?: \p{Lu}[^\s,]*)?)+$/u;
const WORD_AND_ASIDE = /^([^(]+)\((.+)\)$/;

export function entriesIn(text: string): Entry[] {
  const lines = text
    .split(/[\r\n\u2028\u2029]+/)
    .flatMap((line) => (LIST_MARK.test(line) ? line.split(NEXT_NUMBER) : [line]))
    .filter((line) => line.trim() !== "");
  const table = tableEntries(lines);
  if (table) return table;
  const headings = lines.slice(0, countHeadings(lines)).map(heading);
  const rows = lines.slice(headings.length).map((line) => line.replace(LIST_MARK, "").trim());
  const pairs = rows.flatMap((row) => {
    const [, typed, clue] = WORD_COMMA_PHRASE.exec(row) ?? [];
    return typed && clue && !/ (?:and|&) \S+$/.test(clue) ? [{ typed, clue }] : [];
  });
  const isTable = rows.length > 1 && pairs.length === rows.length;
  return [...headings, ...(isTable ? pairs : rows.flatMap(lineEntries))];
}

function heading(typed: string): Entry {
  return { typed, clue: "", isHeading: true };
}

/** The headings are up to two lines above a numbered list, or one such as `Spelling words` above any list. */
function countHeadings(lines: readonly string[]): number {
  const firstMarked = lines.findIndex((line) => LIST_MARK.test(line));
  if (firstMarked <= 2 && lines.filter((line) => LIST_MARK.test(line)).length > 2) return firstMarked;
  const first = lines[0]?.trim() ?? "";
  const isTitle =
    /^[^,:;\t]+ [^,:;\t]+$/.test(first) && first.split(" ").some((piece) => WORD_HEADING.test(piece));
  return lines.length > 2 && (isTitle || first.endsWith(":")) ? 1 : 0;
}

function lineEntries(line: string): Entry[] {
  const [, typed, clue] = WORD_AND_CLUE.exec(line) ?? [];
  if (typed && clue && NEXT_CLUED.test(clue)) return line.split(NEXT_CLUED).flatMap(lineEntries);
  if (typed && clue && NAMES.test(clue)) return [heading(typed), ...lineEntries(clue)];
  // A note such as `(noun)` may stand between a word and its clue.
  if (typed && clue) return [{ typed: WORD_AND_ASIDE.exec(typed.trim())?.[1] ?? typed, clue }];
  // In a list with commas, "and" or "&" comes before the last, and a comma in brackets separates nothing.
  return line
    .split(line.includes(",") ? /[,;\t](?![^(]*\))| (?:and|&) / : /[;\t]/)
    .map((item) => item.replace(LIST_MARK, "").trim())
    .filter(Boolean)
    .flatMap((item) => {
      const [, word = item, aside = ""] = WORD_AND_ASIDE.exec(item) ?? [];
      return splitSpaced({ typed: word, clue: aside }, MOST_TILES_IN_A_WORD);
    });
}

/** Reads the rows under headings such as `No.`, `Word` and `Sentence`. The column after the words has their clues. */
function tableEntries([first = "", ...rows]: readonly string[]): Entry[] | undefined {
  const separator = /[\t;,]/.exec(first)?.[0];
  if (!separator || rows.length === 0) return undefined;
  const cell = new RegExp(`${separator}( *"(?:[^"]|"")*" *(?=${separator}|$)|[^${separator}]*)`, "g");
  const cellsOf = (line: string): string[] =>
    Array.from((separator + line).matchAll(cell), ([, text = ""]) => text.trim().replace(/^"|"$/g, ""));
  const names = cellsOf(first);
  const column = names.findIndex((name) => WORD_HEADING.test(name));
  if (column < 0 || !names.some((name) => OTHER_HEADING.test(name))) return undefined;
  return rows.map(cellsOf).map((cells) => {
    const clue = cells[column + 1] ?? "";
    return { typed: cells[column] ?? "", clue: /\p{L}/u.test(clue) ? clue : "" };
  });
}

/** MARY ANN is one name, but three words or more are a list if they have more letters than this. */
export function splitSpaced(entry: Entry, mostLetters: number): Entry[] {
  const pieces = entry.typed.trim().split(/\s+/);
  const isList = entry.clue === "" && pieces.length > 2 && pieces.join("").length > mostLetters;
  return isList ? pieces.map((typed) => ({ typed, clue: "" })) : [entry];
}
