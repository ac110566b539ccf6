import { addDays, FIRST_DAY } from "../../src/core/day.ts";
import { lexiconOf, type PackedEdition } from "../../src/languages/editions.ts";
import { dailyOf } from "../../src/play/deal.ts";
import type { Puzzle } from "../../src/play/game.ts";
import { recordOf } from "../../src/play/game.ts";
import type { Kind } from "../../src/play/puzzle.ts";

export const DAYS_IN_A_YEAR = 365;

export function firstDailies(edition: PackedEdition, kind: Kind, days: number): Puzzle[] {
  return Array.from({ length: days }, (_, day) =>
    dailyOf(edition, lexiconOf(edition), { ...kind, day: addDays(FIRST_DAY, day) }),
  );
}

/** The distinct words that earn a star in any of the puzzles, sorted. */
export function goalWords(puzzles: readonly Puzzle[]): string[] {
  return [...new Set(puzzles.flatMap(goalsOf))].sort();
}

function goalsOf(puzzle: Puzzle): readonly string[] {
  const { goalsReached } = recordOf(puzzle);
  return puzzle.words.flatMap(({ word }) => (goalsReached(puzzle, [word]).length > 0 ? [word] : []));
}
