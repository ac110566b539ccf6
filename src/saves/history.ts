import { addDays, type Day, isDay } from "../core/day.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import type { Game } from "../play/game.ts";
import { type Readable, readableSave, saveIds } from "./collection.ts";
import { type Save, type SaveId, wordsIn } from "./save.ts";

export interface PlayedDaily {
  readonly id: SaveId;
  readonly save: Save;
}

/** One game's dailies in one language, of any lexicon. Saves are read only when asked for, as there may be years. */
export interface History {
  /** Oldest first. */
  days(): Day[];
  /** One for each puzzle of that day that was begun. */
  on(day: Day): PlayedDaily[];
  /** Whether a word was found in one of the day's puzzles, begun no later than that day. */
  keepsStreak(day: Day): boolean;
}

export function historyOf(store: Readable, game: Game, language: string): History {
  const idsByDay = new Map<Day, SaveId[]>();
  for (const id of saveIds(store)) {
    if (id.game !== game || (id.language ?? DEFAULT_LANGUAGE) !== language || id.day === undefined) continue;
    idsByDay.set(id.day, [...(idsByDay.get(id.day) ?? []), id]);
  }
  return {
    days: () => [...idsByDay.keys()].filter(isDay).sort(),
    on: (day) =>
      (idsByDay.get(day) ?? []).flatMap((id) => {
        const save = readableSave(store, id);
        return save ? [{ id, save }] : [];
      }),
    keepsStreak: (day) =>
      (idsByDay.get(day) ?? []).some((id) => {
        const save = readableSave(store, id);
        return save !== undefined && save.begun <= day && wordsIn(save) > 0;
      }),
  };
}

/** A streak lives until a whole date is missed. It may reach past today, for a player who has flown west. */
export function currentStreak(history: History, today: Day): number {
  const alive = [0, -1, 1, 2].map((offset) => addDays(today, offset)).find((day) => history.keepsStreak(day));
  if (alive === undefined) return 0;
  const runFrom = (step: number): number => {
    let length = 0;
    while (history.keepsStreak(addDays(alive, step * (length + 1)))) length++;
    return length;
  };
  return runFrom(-1) + 1 + runFrom(1);
}

export function bestStreak(history: History): number {
  let best = 0;
  let length = 0;
  let expected: Day | undefined;
  for (const day of history.days()) {
    if (!history.keepsStreak(day)) continue;
    length = day === expected ? length + 1 : 1;
    best = Math.max(best, length);
    expected = addDays(day, 1);
  }
  return best;
}
