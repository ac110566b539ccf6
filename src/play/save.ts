/** A saved game and its stored form. docs/saves.md describes the format; it is terse so that ten years fit. */
import * as v from "valibot";
import { type Day, isDay } from "../core/day.ts";
import type { Move } from "../core/moves.ts";
import type { Result } from "./game.ts";
import { EDITION, type Game } from "./puzzle.ts";

const SAVE_FORMAT = 1;
/** Every key of ours begins so. Other sites may share the origin. */
export const KEY_PREFIX = "wordgrid:";

/** What a save's key says. A save is never applied to a puzzle that differs in any of these. */
export interface SaveId {
  readonly game: Game;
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

const KEY = /^wordgrid:(cheatle|griddle):([0-9a-f]{8}):(\d{4}-\d\d-\d\d|):([a-z]{3,7}(?:\/[a-z]{3,7}){2,6})$/;

export function saveKey({ game, lexicon, day = "", board }: SaveId): string {
  return `${KEY_PREFIX}${game}:${lexicon}:${day}:${board}`;
}

export function parseSaveKey(key: string): SaveId | undefined {
  const [, game, lexicon, day, board] = KEY.exec(key) ?? [];
  if (!game || !lexicon || !board) return undefined;
  return { game: game as Game, lexicon, board, day: day || undefined };
}

/** Tied top words earn a star each. No board has this many words in all. */
const MOST_TIES = 10_000;
const RELAXED = 1;
const REVEALED = 2;
const MOVE = /^(\d{1,15}):(?:([a-z]+)|#(\d{1,5})|(-)|\.)$/;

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
    v.everyItem((word) => /^[a-z]+$/.test(word)),
  ),
  v.optional(Count, 0),
]);

const Newer = v.union([
  v.tuple([v.pipe(v.number(), v.gtValue(SAVE_FORMAT))]),
  v.tuple([v.number(), v.pipe(v.number(), v.gtValue(EDITION))]),
]);

export function encodeSave(save: Save): string {
  const flags = (save.relaxed ? RELAXED : 0) | (save.revealed ? REVEALED : 0);
  const head = [
    SAVE_FORMAT,
    save.edition,
    save.begun,
    flags,
    save.result ? resultFigures(save.result) : null,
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
  if (v.is(Newer, json)) return "newer";
  const parsed = v.safeParse(Stored, json);
  if (!parsed.success) return "damaged";
  const [, edition, begun, flags, figures, log, extra, savedAt] = parsed.output;
  const relaxed = (flags & RELAXED) !== 0;
  const result = figures ? resultFrom(game, figures, relaxed) : undefined;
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

function resultFigures(result: Result): number[] {
  const { stars, words } = result;
  if (result.game === "griddle") return [stars, words, result.tries];
  return [stars, words, result.score, result.maxScore, result.hints, result.time];
}

/** Figures that no game could give count as damage, since pages draw them. */
function resultFrom(game: Game, figures: readonly number[], relaxed: boolean): Result | undefined {
  const [stars = 0, words = 0, third = 0, maxScore = 0, hints = 0, time = 0] = figures;
  if (game === "griddle") {
    return figures.length === 3 && stars <= 2 && third <= words
      ? { game, stars, words, tries: third }
      : undefined;
  }
  const possible =
    figures.length === 6 && stars <= Math.min(words, MOST_TIES) && third <= maxScore && maxScore > 0;
  return possible ? { game, stars, words, score: third, maxScore, hints, time, relaxed } : undefined;
}
