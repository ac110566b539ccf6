import { addDays, type Day, FIRST_DAY, isDay, puzzleNumber } from "../core/day.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import type { Game } from "../play/game.ts";
import { type Readable, readableSave } from "./collection.ts";
import {
  checkSave,
  decodeSave,
  isSaveKey,
  jsonIn,
  KEY_PREFIX,
  parseSaveKey,
  type Save,
  type SaveId,
  wordsIn,
} from "./save.ts";

export interface PlayedDaily {
  readonly id: SaveId;
  readonly save: Save;
}

/** A history is one game's dailies in one language, of any lexicon. It reads saves lazily, as there may be years. */
export interface History {
  /** Gives the days that were played, oldest first. */
  days(): Day[];
  /** Gives each of the day's puzzles that was begun. */
  on(day: Day): PlayedDaily[];
  /** Tells whether a word was found in one of the day's puzzles, begun no later than that day. */
  keepsStreak(day: Day): boolean;
  /** For a day that keeps a streak, gives the earliest day that is already known to be in its run. */
  skipBack?(day: Day): Day;
}

export function historyOf(store: Readable, game: Game, language: string): History {
  const keysByDay = listDailies(store, game, language);
  const keysOn = (day: Day): string[] => keysByDay.get(day) ?? [];
  const hasWordBy = (key: string, day: Day): boolean => {
    const text = store.get(key) ?? "";
    const save = checkSave(game, jsonIn(text));
    if (typeof save === "string" || save.begun > day) return false;
    // A merge may have left the day's only words among those found after the end.
    return save.extra !== "" || (save.result?.words ?? wordsIn(decodeSave(game, text) as Save)) > 0;
  };
  return {
    days: () => [...keysByDay.keys()].filter((day) => isDay(day) && keysOn(day).some(isSaveKey)).sort(),
    on: (day) =>
      keysOn(day).flatMap((key) => {
        const id = parseSaveKey(key);
        const save = id && readableSave(store, id);
        return save ? [{ id, save }] : [];
      }),
    keepsStreak: (day) => keysOn(day).some((key) => isSaveKey(key) && hasWordBy(key, day)),
  };
}

/** Groups a game's keys by day. Ten years have 22,000, so a key is checked only when it is used. */
function listDailies(store: Readable, game: Game, language: string): Map<Day, string[]> {
  const prefix = `${KEY_PREFIX}${language === DEFAULT_LANGUAGE ? "" : `${language}:`}${game}:`;
  const keysByDay = new Map<Day, string[]>();
  for (const key of store.keys()) {
    if (!key.startsWith(prefix)) continue;
    const day = dayIn(key);
    const keys = keysByDay.get(day);
    if (keys) keys.push(key);
    else keysByDay.set(day, [key]);
  }
  return keysByDay;
}

/** A day was `played` if it keeps a streak. If not, a daily may still have been played `late`, or `begun` with no word. */
export type DayMark = "played" | "late" | "begun";

export function markOn(history: History, day: Day): DayMark | undefined {
  if (history.keepsStreak(day)) return "played";
  const games = history.on(day);
  return games.some(({ save }) => save.begun > day) ? "late" : games[0] && "begun";
}

/** Gives the day in a daily's key, which is found by its first dash. */
export function dayIn(key: string): string {
  const start = key.indexOf("-") - "YYYY".length;
  return start < 0 ? "" : key.slice(start, start + FIRST_DAY.length);
}

/** Gives the day before or after. Inside a month it needs no `Date`, which would be much of a long streak's cost. */
function dayBeside(day: Day, step: 1 | -1): Day {
  const date = Number(day.slice(8)) + step;
  return date < 1 || date > 28 ? addDays(day, step) : `${day.slice(0, 8)}${date < 10 ? 0 : ""}${date}`;
}

/** A streak lives until a whole date is missed. It may reach past today, for a player who has flown west. */
export function currentStreak(history: History, today: Day): number {
  const alive = [0, -1, 1, 2].map((offset) => addDays(today, offset)).find((day) => history.keepsStreak(day));
  if (alive === undefined) return 0;
  let last = alive;
  while (history.keepsStreak(dayBeside(last, 1))) last = dayBeside(last, 1);
  return puzzleNumber(last) - puzzleNumber(lastGapBefore(history, alive));
}

/** Gives the latest day before this one that keeps no streak. */
export function lastGapBefore(history: History, start: Day): Day {
  let day = dayBeside(start, -1);
  while (history.keepsStreak(day)) day = dayBeside(history.skipBack?.(day) ?? day, -1);
  return day;
}

export function bestStreak(history: History): number {
  let best = 0;
  let length = 0;
  let expected: Day | undefined;
  for (const day of history.days()) {
    if (!history.keepsStreak(day)) continue;
    length = day === expected ? length + 1 : 1;
    best = Math.max(best, length);
    expected = dayBeside(day, 1);
  }
  return best;
}
