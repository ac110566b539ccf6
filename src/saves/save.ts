/** A saved game and its stored form. docs/saves.md describes the format; it is terse so that ten years fit. */
import * as v from "valibot";
import { type Day, isDay } from "../core/day.ts";
import type { Move } from "../core/moves.ts";
import { GAMES, type Game, type Result, recordOf } from "../play/game.ts";

const SAVE_FORMAT = 1;
/** Every key of ours begins so. Other sites may share the origin. */
export const KEY_PREFIX = "wordgrid:";

/** What a save's key says. A save is never applied to a puzzle that differs in any of these. */
export interface SaveId {
  readonly game: Game;
  /** English has none. */
  readonly language?: string | undefined;
  readonly lexicon: string;
  readonly board: string;
  /** Only a daily has one. */
  readonly day?: Day | undefined;
}

export interface Save {
  readonly edition: number;
  /** The player's local date at the first move. */
  readonly begun: Day;
  readonly relaxed: boolean;
  /** Whether the player has asked to see the answers. */
  readonly revealed: boolean;
  readonly result?: Result | undefined;
  /** Empty once a finished game has given up its log to make room. */
  readonly moves: readonly Move[];
  /** Words found after the end. */
  readonly extra: readonly string[];
  /** Milliseconds since 1970, which tell the newest practice games. 0 for a daily. */
  readonly savedAt: number;
}

export type Unreadable = "damaged" | "newer";

const KEY =
  /^wordgrid:(?:([a-z]{2,3}):)?([a-z]+):([0-9a-f]{8}):(\d{4}-\d\d-\d\d|):(\p{L}{3,7}(?:\/\p{L}{3,7}){2,6})$/u;

export function saveKey({ language, game, lexicon, day = "", board }: SaveId): string {
  return `${KEY_PREFIX}${language ? `${language}:` : ""}${game}:${lexicon}:${day}:${board}`;
}

export function parseSaveKey(key: string): SaveId | undefined {
  const [, language, name, lexicon, day, board] = KEY.exec(key) ?? [];
  const game = GAMES.find((known) => known === name);
  return game && lexicon && board ? { language, game, lexicon, board, day: day || undefined } : undefined;
}

const RELAXED = 1;
const REVEALED = 2;
const MOVE = /^(\d{1,15}):(?:([\p{Ll}\p{Lo}]+)|#(\d{1,5})|(-)|\.)$/u;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const List = v.optional(
  v.pipe(
    v.string(),
    v.transform((text) => (text === "" ? [] : text.split(" "))),
  ),
  "",
);
const Stored = v.tuple([
  v.literal(SAVE_FORMAT),
  v.pipe(Count, v.minValue(1)),
  v.pipe(v.string(), v.check(isDay)),
  Count,
  v.nullable(v.array(Count)),
  v.pipe(
    List,
    v.everyItem((move) => MOVE.test(move)),
  ),
  v.pipe(
    List,
    v.everyItem((word) => /^[\p{Ll}\p{Lo}]+$/u.test(word)),
  ),
  v.optional(Count, 0),
]);

export function encodeSave(save: Save): string {
  const flags = (save.relaxed ? RELAXED : 0) | (save.revealed ? REVEALED : 0);
  const head = [
    SAVE_FORMAT,
    save.edition,
    save.begun,
    flags,
    save.result ? recordOf(save.result).toFigures(save.result) : null,
  ];
  const tail = [save.moves.map(printMove).join(" "), save.extra.join(" "), save.savedAt];
  return JSON.stringify([...head, ...tail.slice(0, tail.findLastIndex(Boolean) + 1)]);
}

export function decodeSave(game: Game, text: string): Save | Unreadable {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return "damaged";
  }
  return saveFromJson(game, json);
}

export function saveFromJson(game: Game, json: unknown): Save | Unreadable {
  if (Array.isArray(json) && typeof json[0] === "number" && json[0] > SAVE_FORMAT) return "newer";
  const parsed = v.safeParse(Stored, json);
  if (!parsed.success) return "damaged";
  const [, edition, begun, flags, figures, log, extra, savedAt] = parsed.output;
  const relaxed = (flags & RELAXED) !== 0;
  const result = figures ? recordOf({ game }).fromFigures(figures, relaxed) : undefined;
  if (figures && !result) return "damaged";
  const revealed = (flags & REVEALED) !== 0;
  return { edition, begun, relaxed, revealed, result, moves: log.map(parseMove), extra, savedAt };
}

function printMove(move: Move): string {
  if ("word" in move) return `${move.at}:${move.word}`;
  if ("hint" in move) return `${move.at}:#${move.hint}`;
  return `${move.at}:${"pause" in move ? "-" : "."}`;
}

function parseMove(text: string): Move {
  const [, time, word, hint, pause] = MOVE.exec(text) ?? [];
  const at = Number(time);
  if (word) return { at, word };
  if (hint) return { at, hint: Number(hint) };
  return pause ? { at, pause: true } : { at, finish: true };
}
