/** Writes and reads a made puzzle as a code for a link. docs/links.md gives its form, and released codes must go on opening. */
import { findPath, isCheatleWord, tilesOf } from "../cheatle/tiles.ts";
import { gridFromPrinted } from "../core/grid.ts";
import { type InputError, inputError } from "../core/input-error.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import { SHORTEST_WORD } from "../lexicon/lexicon.ts";
import {
  LONGEST_CLOCK_SECONDS,
  LONGEST_CLUE,
  LONGEST_MESSAGE,
  LONGEST_SPELLING,
  LONGEST_TITLE,
  type MadeBoard,
  type MadeSet,
  MOST_MADE_WORDS,
} from "../play/made.ts";
import { checkedBody, printDigits, SYMBOLS, withCheck } from "./link-code.ts";

/** Node and browsers both have these classes, and the engine's types name neither. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** The limits on words and text keep a code shorter than this in any script. */
export const LONGEST_MADE_CODE = 20_000;

const VERSION = "1";
const SYMBOLS_FOR_TWO_BYTES = 3;
/** Some chat apps cut a link at a long run of letters, so a hyphen follows each run of this length. */
const RUN = "[a-zA-Z\\d]{150}";
const BANK = "bank";
/** These are ASCII's own separators, which `tidyText` takes out of whatever people type. */
const [SPELLED_AS, NEXT_BOARD, NEXT_FIELD] = ["\x1d", "\x1e", "\x1f"];

/** Composes a maker's text, and removes the controls and marks that would reorder the page around it. */
export function tidyText(text: string, lines: "one line" | "lines" = "one line"): string {
  return text
    .normalize("NFC")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(lines === "lines" ? /[^\S\n]+/g : /\s+/g, " ")
    .replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** Cuts text to `longest` UTF-16 units. The cut is marked, and splits no surrogate pair or ordinary word. */
export function cutText(text: string, longest: number): string {
  if (text.length <= longest) return text;
  return `${text.slice(0, longest).replace(/\s+\S{0,20}$|[\ud800-\udbff]?.$/s, "")}…`;
}

export function printMadeCode({ language, seconds, title, message, bank, boards }: MadeSet): string {
  const records = [
    [language, seconds, tidyText(title), tidyText(message, "lines"), ...(bank ? [BANK] : [])],
    ...boards.map(({ board, top, clues, spellings = top }) => [
      board.replaceAll("/", ""),
      ...top.flatMap((word, place) => [
        [...new Set([word, tidyText(spellings[place] ?? word)])].join(SPELLED_AS),
        tidyText(clues[place] ?? ""),
      ]),
    ]),
  ];
  const bytes = new TextEncoder().encode(records.map((fields) => fields.join(NEXT_FIELD)).join(NEXT_BOARD));
  let body = VERSION;
  for (let at = 0; at < bytes.length; at += 2)
    body += printDigits((bytes[at] as number) * 256 + (bytes[at + 1] ?? 0), SYMBOLS_FOR_TWO_BYTES);
  return withCheck(body).replace(new RegExp(`${RUN}(?=.)`, "g"), "$&-");
}

/** Gives a code's symbols alone. A sentence's full stop or bracket may have stuck to its end. */
export function bareCode(text: string): string {
  return new RegExp(`^(?:${RUN}-)*[a-zA-Z\\d]*`).exec(text)?.[0].replaceAll("-", "") ?? "";
}

/** Throws an `InputError` for a code that is cut or altered, or whose puzzle could not be won. */
export function parseMadeCode(text: string): MadeSet {
  if (text.length > LONGEST_MADE_CODE) throw damaged();
  const body = checkedBody(bareCode(text));
  if (!body) throw damaged();
  if (!body.startsWith(VERSION))
    throw inputError(
      { code: "link-newer" },
      "it was made by a newer Wordgrid, so this copy needs to be updated",
    );

  const [head = [], ...records] = textOf(body.slice(VERSION.length))
    .split(NEXT_BOARD)
    .map((record) => record.split(NEXT_FIELD));
  const [language = "", seconds = "", title = "", message = "", bank] = head;
  const set: MadeSet = {
    language,
    seconds: Number(seconds),
    title: tidyText(title),
    message: tidyText(message, "lines"),
    ...(bank === BANK && { bank: true }),
    boards: records.map(boardOf),
  };
  if (!/^\d{1,4}$/.test(seconds) || !isSound(set)) throw damaged();
  return set;
}

/** Gives the path at which a site opens a board of a set, counted from 0. The code follows `#`, so no server sees it. */
export function madePath(set: MadeSet, index: number = 0): string {
  const query = [
    ...(set.language === DEFAULT_LANGUAGE ? [] : [`lang=${set.language}`]),
    ...(index > 0 ? [`part=${index + 1}`] : []),
  ].join("&");
  return `cheatle/${query && `?${query}`}#made=${printMadeCode(set)}`;
}

function damaged(): InputError {
  return inputError(
    { code: "link-damaged" },
    "its link is damaged or cut short, so ask whoever made it to send the whole link again",
  );
}

function boardOf([letters = "", ...fields]: readonly string[]): MadeBoard {
  const row = letters.length === 16 ? /.{4}/g : /.{1,5}/g;
  const words = fields.filter((_, place) => place % 2 === 0).map((field) => field.split(SPELLED_AS));
  return {
    board: (letters.match(row) ?? []).join("/"),
    top: words.map(([word = ""]) => word),
    clues: fields.filter((_, place) => place % 2 === 1).map((clue) => tidyText(clue)),
    ...(words.some(({ length }) => length > 1) && {
      spellings: words.map(([word = "", spelling = ""]) => tidyText(spelling) || word),
    }),
  };
}

function isSound({ language, seconds, title, message, boards }: MadeSet): boolean {
  const words = boards.flatMap(({ top }) => top);
  return (
    /^[a-z]{2,3}$/.test(language) &&
    seconds <= LONGEST_CLOCK_SECONDS &&
    title.length <= LONGEST_TITLE &&
    message.length <= LONGEST_MESSAGE &&
    words.length > 0 &&
    words.length <= MOST_MADE_WORDS &&
    new Set(words).size === words.length &&
    boards.every(canBeWon)
  );
}

function canBeWon({ board, top, clues, spellings = top }: MadeBoard): boolean {
  const grid = gridFromPrinted(board);
  // A link is read before its language is known, so its Q may be either tile.
  const tilings = [{}, { plainQ: true }] as const;
  return (
    /^(?:[\p{Ll}\p{Lo}]{16}|[\p{Ll}\p{Lo}]{25})$/u.test(grid.letters) &&
    grid.rows * grid.columns === grid.letters.length &&
    top.length > 0 &&
    clues.length === top.length &&
    clues.every(({ length }) => length <= LONGEST_CLUE) &&
    spellings.every(({ length }) => length <= LONGEST_SPELLING) &&
    top.every((word) => word.length >= SHORTEST_WORD) &&
    tilings.some((tiling) =>
      top.every((word) => isCheatleWord(word, tiling) && findPath(grid, tilesOf(word, tiling))),
    )
  );
}

function textOf(digits: string): string {
  const bytes = (digits.match(new RegExp(`.{${SYMBOLS_FOR_TWO_BYTES}}`, "g")) ?? []).flatMap((group) => {
    const pair = [...group].reduceRight((high, symbol) => high * SYMBOLS.length + SYMBOLS.indexOf(symbol), 0);
    return [pair >> 8, pair & 255];
  });
  // An odd number of bytes was made even with a zero.
  return new TextDecoder().decode(Uint8Array.from(bytes.at(-1) === 0 ? bytes.slice(0, -1) : bytes));
}
