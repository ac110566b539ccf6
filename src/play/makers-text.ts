/** Reads what a maker types or pastes as rows of a word and its clue. docs/make.md states the rules. */
import { dsvFormat } from "d3-dsv";
import { MOST_TILES_IN_A_WORD } from "../cheatle/tiles.ts";
import { type Row, withoutArticle } from "./makers-words.ts";

/** A second column, or the text after a colon, is one of these. */
export const SECONDS = ["clues", "words"] as const;
export type Second = (typeof SECONDS)[number];

export interface Reading {
  readonly rows: readonly Row[];
  readonly headings: readonly string[];
  readonly title: string;
  /** This reading was taken, where the other is possible too. It is in doubt if no line surely has a clue. */
  readonly second: Second | undefined;
  readonly isInDoubt: boolean;
}

/** A pair is a word and what may be its clue. It is marked if a colon, a dash or a bracket stands between. */
type Pair = Row & { readonly isSure: boolean; readonly isMarked?: boolean };

const BULLET = /^\s*(?:[-*+•·–—]|\(?\d+[.):]?|\(?[a-z]\))\s*(?=["'“‘]?\p{L}|$)(?<!^\d+(?=\p{L}))/u;
/** Another entry begins on the same line at its number, after a clue in brackets, or at a word with its own clue. */
const NEXT_ENTRY =
  /[ \t](?=\d\d?[.)] ?\p{L})(?<=^\d+[.)].*)|(?<=\))[,;] |[,;] ?(?=[\p{L}' -]{1,30}\s?(?:: |\t\S))(?<=[:\t].*)/gmu;
const DASHED_LIST = /^\S+(?: [-–] \S+){2,} *$/gm;
const MARKED = /^([^,;(]+?)\s?(?::(?!\/)|[=—]| [-–] |[-–] (?=\S+ )|(?=\())\s*(\S.*)$/s;
const BETWEEN = /[,;\n]| [/|•] /;
const AND = /(?<=\S,?) (?:and|und|et|y|&) /;
const HEADING = /^\p{L}+(?: \p{L}+){0,2} #?\d[^,]*$|:$|^\p{L}+ [Ww]ords$/u;
const TITLE =
  /^[^,:]*(?: list\b|\b(?:words?|spellings|list[ae]|palabras|mots|vo[ck]abul\p{L}+)\b|wörter)[^,:]*$/iu;
const WORD_COLUMN =
  /^(?:words?|term|palabras?|mots?|wort|english|spanish|french|german|español|français|deutsch)$/i;

const joined = (cells: readonly string[]): string => cells.flatMap((cell) => cell.trim() || []).join(", ");
/** A phrase has a later word in lower case, which MARY ANN and UN LAPIN have not. */
const isPhrase = (text: string): boolean =>
  text.split(AND).some((part) => /[^,] \p{Ll}/u.test(withoutArticle(part)));
const isRow = (cells: readonly string[]): boolean => cells.length === 2 || cells.slice(1, 2).some(isPhrase);

/** Words with only spaces between are one name if they have at most `longestName` letters, or stand among other rows. */
export function readList(text: string, asked?: Second, longestName: number = 0): Reading {
  const { headings, records, columnsAt } = recordsIn(text);
  const isTable =
    columnsAt >= 0 ||
    text.includes("\t") ||
    (records.length > 1 && 2 * records.filter(isRow).length > records.length);
  const pairs = records.map((cells): Pair | undefined => {
    const [, typed, clue = ""] = (columnsAt < 0 && MARKED.exec(joined(cells))) || [];
    if (typed)
      return { typed, clue: clue.replace(/^\(([^()]*)\)$/, "$1"), isSure: !isList(clue), isMarked: true };
    const [first = "", ...rest] = cells;
    // A person types a space after a comma, and a spreadsheet does not.
    const isTyped = rest[0]?.startsWith(" ") && !isPhrase(joined(rest));
    const pair = { typed: first.trim(), clue: joined(rest), isSure: columnsAt >= 0 || !isTyped };
    if (isTable && isRow(cells)) return pair;
    // Three short columns may be a word with its meanings, or only words.
    return records.length > 1 && rest.length > 1 && !isTyped ? { ...pair, isSure: false } : undefined;
  });
  const isSure = pairs.some((pair) => pair?.isSure);
  const second = pairs.some(Boolean) ? (asked ?? (isSure ? "clues" : "words")) : undefined;
  const rows = pairs.flatMap((pair, place): Row[] => {
    if (!pair) return wordsIn(joined(records[place] ?? []));
    if (second === "clues") return [{ typed: pair.typed, clue: pair.clue }];
    if (!pair.isMarked || !isList(pair.clue)) return wordsIn(`${pair.typed}, ${pair.clue}`);
    headings.push(pair.typed);
    return wordsIn(pair.clue);
  });
  const areAllSpaced = rows.every((row) => splitSpaced(row, longestName).length > 1);
  // A worksheet may begin with blanks for a name and a date.
  const title = headings.find((heading) => !heading.includes("__"));
  return {
    rows: rows.flatMap((row) => splitSpaced(row, areAllSpaced ? 0 : MOST_TILES_IN_A_WORD)),
    headings,
    title: (columnsAt !== 0 && title?.replace(/\s?:$/, "")) || "",
    second,
    isInDoubt: second !== undefined && !asked && !isSure,
  };
}

/** Gives each line's cells, without its number. Under names of columns, they are the word's and the next. */
function recordsIn(text: string): { headings: string[]; records: string[][]; columnsAt: number } {
  const plain = text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/^[^\S\t]+/gm, "")
    .replace(NEXT_ENTRY, "\n")
    .replace(DASHED_LIST, (line) => line.replace(/ [-–] /g, ", "));
  const starts = plain.match(/^[^,;\n]*[,;]/gm)?.join("") ?? ",";
  const delimiter = plain.includes("\t") ? "\t" : starts.slice(-1);
  const all = dsvFormat(delimiter).parseRows(plain).filter(joined);
  const wordAt = (cells: string[] = []): number => cells.findIndex((cell) => WORD_COLUMN.test(cell.trim()));
  const columnsAt = all
    .slice(0, -1)
    .findIndex(
      (cells, at) => at < 3 && wordAt(cells) >= 0 && (cells.length === 2 || /^\S/.test(cells[1] ?? "")),
    );
  const word = wordAt(all[columnsAt]);
  const numbered = all.filter(([first = ""]) => BULLET.test(first));
  const above = numbered.length > 2 ? all.slice(0, 3).indexOf(numbered[0] as string[]) : 0;
  const widths = all.map((cells) => cells.filter((cell) => cell.trim()).length);
  const isAboveTable = all.length > 3 && widths.every((width, at) => (at === 0) === (width === 1));
  const hasTitle = TITLE.test(joined(all[0] ?? [])) || (isAboveTable && delimiter === "\t");
  const start = Math.max(columnsAt + 1, above, Number(hasTitle));
  const headings = all.filter(
    (cells, at) => at < all.length - 1 && (at < start || HEADING.test(joined(cells))),
  );
  const records = all
    .filter((cells) => !headings.includes(cells))
    .map((cells) => (word < 0 ? cells : [cells[word] ?? "", cells[word + 1] ?? cells[word - 1] ?? ""]))
    .map(([first = "", ...rest]) => [first.replace(BULLET, ""), ...rest].filter((cell) => cell.trim()));
  return { headings: headings.map(joined), records, columnsAt };
}

function isList(text: string): boolean {
  const parts = text.split(BETWEEN).map((part) => part.trim());
  return parts.length > 1 && !text.startsWith("(") && 2 * parts.filter(isPhrase).length < parts.length;
}

/** FISH AND CHIPS is one word, while `Tom and Anna`, or a longer run with "and" in it, is a list. */
function wordsIn(text: string): Row[] {
  const words = text.split(AND).flatMap((part) => part.split(BETWEEN).flatMap((word) => word.trim() || []));
  const isOne = words.length === 2 && !BETWEEN.test(text) && /^\p{Ll}/u.test(words[1] ?? "");
  return (isOne ? [text] : words).map((typed) => ({ typed, clue: "" }));
}

function splitSpaced(row: Row, mostLetters: number): Row[] {
  const pieces = row.typed.split(/\s+/);
  const isWords = !row.clue && pieces.length > 2 && pieces.join("").length > mostLetters;
  return isWords ? pieces.map((typed) => ({ typed, clue: "" })) : [row];
}
