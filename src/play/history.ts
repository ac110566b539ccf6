import { addDays, type Day, isDay } from "../core/day.ts";
import type { Game } from "./puzzle.ts";
import type { Save, SaveId } from "./save.ts";
import { readableSave, type Shelf, saveIds } from "./shelf.ts";

export interface PlayedDaily {
  readonly id: SaveId;
  readonly save: Save;
}

/** One game's dailies with one lexicon. Saves are read only when asked for, as there may be years of them. */
export interface History {
  /** Oldest first. */
  days(): Day[];
  /** One for Cheatle, and one for each size of Griddle that was begun. */
  on(day: Day): PlayedDaily[];
  /** Whether a word was found in one of the day's puzzles, begun no later than that day. */
  keepsStreak(day: Day): boolean;
}

export function historyOf(shelf: Shelf, game: Game, lexicon: string): History {
  const idsByDay = new Map<Day, SaveId[]>();
  for (const id of saveIds(shelf)) {
    if (id.game !== game || id.lexicon !== lexicon || id.day === undefined) continue;
    idsByDay.set(id.day, [...(idsByDay.get(id.day) ?? []), id]);
  }
  return {
    days: () => [...idsByDay.keys()].filter(isDay).sort(),
    on: (day) =>
      (idsByDay.get(day) ?? []).flatMap((id) => {
        const save = readableSave(shelf, id);
        return save ? [{ id, save }] : [];
      }),
    keepsStreak: (day) =>
      (idsByDay.get(day) ?? []).some((id) => {
        const save = readableSave(shelf, id);
        return save !== undefined && save.begun <= day && hasWord(save);
      }),
  };
}

function hasWord({ result, moves }: Save): boolean {
  return result ? result.words > 0 : moves.some((move) => "word" in move);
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
