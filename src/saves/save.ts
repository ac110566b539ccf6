/** Writes and reads a saved game. docs/saves.md describes the format, which is terse so that ten years fit. */
import { type Day, isDay } from "../core/day.ts";
import { type Move, wordsLogged } from "../core/moves.ts";
import { GAMES, type Game, type Result, recordOf } from "../play/game.ts";

const SAVE_FORMAT = 1;
/** Every key of ours has this prefix, since other sites may share the origin. */
export const KEY_PREFIX = "wordgrid:";

/** A save's key holds these fields. A save is never applied to a puzzle that differs in any of these. */
export interface SaveId {
  readonly game: Game;
  /** A save that names no language is English. */
  readonly language?: string | undefined;
  readonly lexicon: string;
  readonly board: string;
  /** Only a daily has a day. */
  readonly day?: Day | undefined;
}

export interface Save {
  readonly edition: number;
  /** Play began on this date, in the player's time zone. */
  readonly begun: Day;
  readonly relaxed: boolean;
  /** This is true once the player has asked to see the answers. */
  readonly revealed: boolean;
  readonly result?: Result | undefined;
  /** The log is empty once a finished game has dropped it to make room. */
  readonly moves: readonly Move[];
  /** These words were found after the end or, before it, in another copy of the game. */
  readonly extra: readonly string[];
  /** This time, in milliseconds since 1970, tells which practice games are newest. It is 0 for a daily. */
  readonly savedAt: number;
  /** A dealt Griddle's par is saved, as it sets the tries and cannot be told from the board. */
  readonly par?: number | undefined;
  /** A game in play notes the stars in its log, so that a merge can weigh it without its puzzle. */
  readonly stars?: number | undefined;
  /** The goals of a host's day are saved, as they cannot be told from the board either. */
  readonly occasion?: { readonly goals: readonly string[] } | undefined;
}

export type Unreadable = "damaged" | "newer";

const KEY =
  /^wordgrid:(?:([a-z]{2,3}):)?([a-z]+):([0-9a-f]{8}):(\d{4}-\d\d-\d\d|):(\p{L}{3,7}(?:\/\p{L}{3,7}){2,6})$/u;

export function saveKey({ language, game, lexicon, day = "", board }: SaveId): string {
  return `${KEY_PREFIX}${language ? `${language}:` : ""}${game}:${lexicon}:${day}:${board}`;
}

/** Tells whether a key has the form of a save's, even of a game that this version lacks. */
export function isSaveKey(key: string): boolean {
  return KEY.test(key);
}

export function parseSaveKey(key: string): SaveId | undefined {
  const [, language, name, lexicon, day, board] = KEY.exec(key) ?? [];
  const game = GAMES.find((known) => known === name);
  return game && lexicon && board ? { language, game, lexicon, board, day: day || undefined } : undefined;
}

const RELAXED = 1;
const REVEALED = 2;
const MOVE = /^(\d+):(?:#(\d+)|(-)|\.|(.+))$/;
/** These patterns find an item that has no place in a log, or in a list of words. */
const NO_MOVE = /(?:^| )(?!\d{1,15}:(?:[\p{Ll}\p{Lo}]+|#\d{1,5}|[-.])(?: |$))[^ ]/u;
const NO_WORD = /[^ \p{Ll}\p{Lo}]/u;

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function encodeSave(save: Save): string {
  const flags = (save.relaxed ? RELAXED : 0) | (save.revealed ? REVEALED : 0);
  const head = [
    SAVE_FORMAT,
    save.edition,
    save.begun,
    flags,
    save.result ? recordOf(save.result).toFigures(save.result) : null,
  ];
  const tail = [
    save.moves.map(printMove).join(" "),
    save.extra.join(" "),
    save.savedAt,
    save.par ?? 0,
    save.stars ?? 0,
    save.occasion?.goals.join(" "),
  ];
  return JSON.stringify([...head, ...tail.slice(0, tail.findLastIndex(Boolean) + 1)]);
}

export function decodeSave(game: Game, text: string): Save | Unreadable {
  return saveFromJson(game, jsonIn(text));
}

/** Gives undefined for text that is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function saveFromJson(game: Game, json: unknown): Save | Unreadable {
  const save = checkSave(game, json);
  if (typeof save === "string") return save;
  const itemsIn = (list: string): string[] => list.match(/[^ ]+/g) ?? [];
  return { ...save, moves: itemsIn(save.moves).map(parseMove), extra: itemsIn(save.extra) };
}

/** A checked save is sound, but its lists are still text. Parsing them is most of the work, and a streak needs neither. */
type CheckedSave = Omit<Save, "moves" | "extra"> & { readonly moves: string; readonly extra: string };

/** A save is checked by hand, since Valibot is no shorter here and would add 2.6 KB to a game's first load. */
export function checkSave(game: Game, json: unknown): CheckedSave | Unreadable {
  const [
    format,
    edition,
    begun,
    flags,
    figures,
    moves = "",
    extra = "",
    savedAt = 0,
    par = 0,
    stars = 0,
    goals = "",
  ]: unknown[] = Array.isArray(json) ? json : [];
  if (typeof format === "number" && format > SAVE_FORMAT) return "newer";
  const isDated = typeof begun === "string" && isDay(begun);
  const hasLists = typeof moves === "string" && typeof extra === "string" && typeof goals === "string";
  if (format !== SAVE_FORMAT || !isCount(edition) || edition < 1 || !isDated || !hasLists) return "damaged";
  const hasCounts = isCount(flags) && isCount(savedAt) && isCount(par) && isCount(stars);
  if (!hasCounts || NO_MOVE.test(moves) || NO_WORD.test(extra + goals)) return "damaged";
  const relaxed = (flags & RELAXED) !== 0;
  const result =
    Array.isArray(figures) && figures.every(isCount)
      ? recordOf({ game }).fromFigures(figures, relaxed)
      : undefined;
  if (figures !== null && !result) return "damaged";
  return {
    edition,
    begun,
    relaxed,
    revealed: (flags & REVEALED) !== 0,
    result,
    moves,
    extra,
    savedAt,
    ...(par > 0 && { par }),
    ...(stars > 0 && { stars }),
    ...(goals && { occasion: { goals: goals.split(" ") } }),
  };
}

function printMove(move: Move): string {
  if ("word" in move) return `${move.at}:${move.word}`;
  if ("hint" in move) return `${move.at}:#${move.hint}`;
  return `${move.at}:${"pause" in move ? "-" : "."}`;
}

function parseMove(text: string): Move {
  const [, time, hint, pause, word] = MOVE.exec(text) ?? [];
  const at = Number(time);
  if (word) return { at, word };
  if (hint) return { at, hint: Number(hint) };
  return pause ? { at, pause: true } : { at, finish: true };
}

/** Counts how many words were found in play. */
export function wordsIn(save: Save): number {
  return save.result?.words ?? wordsLogged(save).length;
}
