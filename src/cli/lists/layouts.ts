/**
 * Works out how a word list is laid out. A layout is taken only on the evidence of the whole file: a stray line
 * that looks like one must not change the list's id, and with it the host's dailies.
 */
import { parse } from "csv-parse/sync";
import { quote } from "../../core/input-error.ts";
import { plural } from "../../core/text.ts";
import { type Affixes, stemsOf } from "./hunspell.ts";

export interface ListText {
  readonly file: string;
  readonly text: string;
  /** A Hunspell dictionary has these if its `.aff` is beside it. */
  readonly affixes?: Affixes;
}

export interface Listing {
  /** Each line begins with its word, which may be quoted, and followed by a count, other columns or a comment. */
  readonly lines: readonly string[];
  /** The notes say which reading was taken, where the file could mean something else. */
  readonly notes: readonly string[];
}

type Layout = (lines: readonly string[], affixes?: Affixes) => Listing | undefined;

const LINE = /[^\r\n\u2028\u2029]+/g;
const BLANK_OR_COMMENT = /^\s*(?:#|$)/;
/** Matches a row whose first cell is a spreadsheet's error, such as #N/A, #DIV/0!, #NV or #¡VALOR!. */
const ERROR_ROW = /^[ \t]*#(?:N\/[ABD]|NV|[¡¿]?[\p{Lu}/\d_]+[!?]) *(?:[\t,;].*)?$/gmu;
const MOST_ROWS_NAMED = 5;
/** A longer file that gives no more words than this has probably been misread. */
export const FEW_WORDS = 20;
/** A row's numbers, its word and their quotes fit in this many characters, so the rest is never looked at. */
export const LONGEST_COLUMN = 200;
const LONGEST_HEADINGS = 1000;
/** These match the headings of a table's columns. A new one would change the id of a list that has it as a word. */
const WORD_HEADING = /^(?:words?|lemma|term|token|spelling|headword|palabras?|mots?|wort|woord)$/i;
const OTHER_HEADING =
  /^(?:count|freq\w*|rank|id|score|definition|meaning|clue|hint|pos|type|category|level|length|notes?|translation|sentence|example|no\.?|#)$/i;

export function readLayout({ text, affixes }: ListText): Listing {
  const json = jsonListing(text);
  if (json) return json;
  const lines = (text.match(LINE) ?? []).filter((line) => !BLANK_OR_COMMENT.test(line));
  const anki = ankiListing(text, lines);
  if (anki) return anki;
  let listing: Listing | undefined;
  for (const layout of [hunspell, headedTable, markedLines, runOn, wordsBeside])
    listing ??= layout(lines, affixes);
  const read = listing?.lines ?? lines;
  return {
    lines: read,
    notes: [...(listing?.notes ?? []), ...commentNotes(text, read), ...errorRowNotes(text)],
  };
}

/** A list of hashtags, or one ranked as `#1 cat`, is nearly all comments. */
function commentNotes(text: string, read: readonly string[]): string[] {
  if (read.length > FEW_WORDS) return [];
  const comments = text.match(/^[ \t]*#/gm)?.length ?? 0;
  return comments > 2 * read.length ? [`took ${plural(comments, "line")} with # in front for comments`] : [];
}

/** These rows stay comments, since reading their words would change the id of a list that is in use. */
function errorRowNotes(text: string): string[] {
  const rows = text.match(ERROR_ROW) ?? [];
  if (rows.length === 0) return [];
  const named = rows.slice(0, MOST_ROWS_NAMED).map(quote).join(", ");
  const more = rows.length > MOST_ROWS_NAMED ? " and more" : "";
  return [
    `left out ${plural(rows.length, "row")} with a spreadsheet's error in the first cell (${named}${more}); mend that cell to use the row`,
  ];
}

function shareMatching(lines: readonly string[], pattern: RegExp): number {
  let count = 0;
  for (const line of lines) if (pattern.test(line.slice(0, LONGEST_COLUMN))) count++;
  return count / lines.length;
}

function jsonListing(text: string): Listing | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  let parsed: object;
  try {
    parsed = JSON.parse(text.trim());
  } catch {
    return undefined;
  }
  const headed = (value: object): unknown =>
    Object.entries(value).find(([key]) => WORD_HEADING.test(key))?.[1];
  const wordIn = (item: unknown): unknown => {
    if (typeof item !== "object" || item === null) return item;
    return headed(item) ?? Object.values(item).find((value) => typeof value === "string");
  };
  // In a table of words and their meanings, WORD is one key among many.
  const keys = Array.isArray(parsed) ? undefined : Object.keys(parsed);
  const inner = keys && keys.length < 10 ? headed(parsed) : parsed;
  const items = Array.isArray(inner) ? inner : undefined;
  return {
    // The quotes make an item that has a comma one phrase, and not two columns.
    lines: (items?.map(wordIn) ?? keys ?? []).map((word) => `"${typeof word === "string" ? word : "?"}"`),
    notes: items ? [] : ["read the keys of a JSON object as the words"],
  };
}

const FLAGGED_STEM = /^[^\s/]+\/\S/;

/** Reads a spelling dictionary: a count, and then stems such as `cat/SM`, whose flags name their endings. */
const hunspell: Layout = (lines, affixes) => {
  const isCounted = /^\s*\d+\s*(?:#.*)?$/.test(lines[0] ?? "");
  const rows = isCounted ? lines.slice(1) : lines;
  if (!affixes && !(shareMatching(rows, FLAGGED_STEM) > (isCounted ? 0.1 : 0.5))) return undefined;
  // In this format, a line that begins with a tab is a comment.
  const entries = rows.filter((line) => line[0] !== "\t");
  const stems = stemsOf(entries, affixes);
  const banned = entries.length - stems.length;
  const checked = affixes
    ? banned > 0
      ? `but for ${banned} that its .aff says are no words`
      : "all of which its .aff allows"
    : "which has no .aff beside it, so the misspellings and fragments that it lists may be goals";
  return {
    lines: stems,
    notes: [
      `read the stems of a hunspell dictionary, ${checked}; their endings were not made, so expand it first (with unmunch) for plurals and the like`,
    ],
  };
};

const isNumber = (text: string): boolean => /^[\d.,\se+%-]+$/.test(text) && /\d/.test(text);

/** A title, a note and Excel's `sep=` line may come before the headings. */
const MOST_LINES_ABOVE = 5;

const QUOTED_CELL = /"[^"]*"/g;

function rowsOf(lines: readonly string[], delimiter: string): string[][] {
  const [text, options] = [lines.join("\n"), { delimiter, trim: true, relax_column_count: true }];
  try {
    return parse(text, options);
  } catch {
    // Quote marks that do not pair up are data, as in a frequency list that counts punctuation.
    return parse(text, { ...options, quote: false });
  }
}

const ANKI_HEADER = /^#(?:separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?):.*/gim;
const ANKI_SEPARATORS: Readonly<Record<string, string>> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  pipe: "|",
  colon: ":",
  space: " ",
};

/** Reads notes that Anki exported. Its header lines name the columns that are not a card's own. */
function ankiListing(text: string, lines: readonly string[]): Listing | undefined {
  const header = text.slice(0, LONGEST_HEADINGS).match(ANKI_HEADER)?.join("\n").toLowerCase() ?? "";
  const separator = /^#separator: *(\w+|.)/m.exec(header)?.[1];
  const taken = Array.from(header.matchAll(/ column: *(\d+)/g), ([, number]) => Number(number));
  if (!separator && taken.length === 0) return undefined;
  let column = 1;
  while (taken.includes(column)) column++;
  // A spreadsheet that has saved the file again has changed the separator, but not the line that names it.
  const delimiter = [ANKI_SEPARATORS[separator ?? ""] ?? separator, "\t", ";", ","].find(
    (each) => each && lines[0]?.includes(each),
  );
  return {
    lines: rowsOf(lines, delimiter ?? "\t").map((cells) =>
      (cells[column - 1] ?? "")
        .slice(0, LONGEST_HEADINGS)
        .replace(/\n|<(?:br|div)\b[^<>]*>/g, "\t")
        .replace(/<[^<>]*>|\[sound:[^\]]*\]/g, "")
        .replaceAll("&nbsp;", " "),
    ),
    notes: [`read the front of each Anki card, in column ${column}`],
  };
}

/** Reads a table in which a row of headings names the column of words. */
const headedTable: Layout = (lines) => {
  for (const [row, line] of lines.slice(0, MOST_LINES_ABOVE + 1).entries()) {
    const delimiter = /[\t;,]/.exec(line)?.[0];
    if (!delimiter) continue;
    const cellsOf = (text: string = ""): string[] =>
      (rowsOf([text.slice(0, LONGEST_HEADINGS)], delimiter)[0] ?? []).map((cell) => cell.replaceAll('"', ""));
    const [names, next] = [cellsOf(line), cellsOf(lines[row + 1])];
    if (names.some(isNumber)) return undefined;
    const column = names.findIndex((name) => WORD_HEADING.test(name));
    // A glossary may well have the word "word", so a heading needs more evidence than that.
    const isHeading = next.some(isNumber) || (row === 0 && names.some((name) => OTHER_HEADING.test(name)));
    if (column < 0 || !isHeading) continue;
    const words = rowsOf(lines.slice(row + 1), delimiter).map((cells) => cells[column] ?? "");
    // A cell that was quoted gets its quotes back, so that "catch 22" is one phrase and not a word with its count.
    const quoted = new Set(lines.join("\n").match(QUOTED_CELL));
    return {
      lines: words.map((word) => (quoted.has(`"${word}"`) ? `"${word}"` : word)),
      notes: [`read the column under the heading ${quote(names[column])}`],
    };
  }
  return undefined;
};

/** Matches the bullets, tick boxes, numbering, ranks and counts before a word. */
const LINE_MARKS =
  /^\s*(?:(?:[-*+•·–—]|\[[ x]\]|"\d+"|\(?\d+(?:[.)]\d*|:|(?=[\s,;])))[\s,;]*){1,4}(?=["'“‘]?\p{L})/u;

const markedLines: Layout = (lines) => {
  const [first = ""] = lines;
  const hasHeadings = lines.length > 1 && !LINE_MARKS.test(first) && /\S[\t,;] *\S/.test(first);
  const rows = hasHeadings ? lines.slice(1) : lines;
  if (!(shareMatching(rows, LINE_MARKS) > 0.5)) return undefined;
  if (rows.length === 1 && !hasHeadings && runOn(rows)) return undefined;
  return {
    lines: rows.map((line) =>
      line
        .slice(0, LONGEST_COLUMN)
        .replace(LINE_MARKS, "")
        .replace(/(?::| [-–—]) .*/, ""),
    ),
    notes: [
      `${hasHeadings ? "took the first line as headings, and " : ""}left out the number or bullet before each word`,
    ],
  };
};

/** Reads words that follow one another: on one line, or wrapped with a comma at each line's end. */
const runOn: Layout = (lines) => {
  const isWrapped = lines.slice(0, -1).every((line) => /[,;]$/.test(line.trimEnd()));
  // A spreadsheet's empty last column leaves such commas too, but no space after the others.
  if (!isWrapped || (lines.length > 1 && !lines.some((line) => /[,;] \S/.test(line)))) return undefined;
  const text = lines
    .join("")
    .trim()
    .replace(/^[[(]|[\])]$/g, "")
    .replace(/\s#.*/, "");
  const items = text
    .split(/[,;\t]/.test(text) ? /[,;\t]|(?<=, ?\p{L}+) (?:and|&) (?=\p{L}+\.?$)/u : /\s+/)
    .map((item) => item.trim().replace(LINE_MARKS, ""))
    .filter((item) => item !== "" && !isNumber(item));
  if (items.length < 2 || shareMatching(items, /\s/) >= 0.5) return undefined;
  return { lines: items, notes: [`read ${items.length} words one after another, and not as columns`] };
};

const WORDS_IN_COLUMNS = /^\s*\p{L}{3,}(?: *[,;\t] *\p{L}{3,})+[\s,;]*$/u;

const wordsBeside: Layout = (lines) =>
  shareMatching(lines, WORDS_IN_COLUMNS) > 0.5
    ? { lines, notes: ["read only the first word of each line; to use the others, put one on each line"] }
    : undefined;
