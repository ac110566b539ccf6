import { addDays, FIRST_DAY } from "../../src/core/day.ts";
import type { Lexicon } from "../../src/lexicon/lexicon.ts";
import { daily } from "../../src/play/daily.ts";
import type { Kind, Puzzle } from "../../src/play/puzzle.ts";

export const DAYS_IN_A_YEAR = 365;

export function firstDailies(lexicon: Lexicon, kind: Kind, days: number): Puzzle[] {
  return Array.from({ length: days }, (_, day) => daily(lexicon, { ...kind, day: addDays(FIRST_DAY, day) }));
}

/** The distinct words that earn a star in any of the puzzles, sorted. */
export function goalWords(puzzles: readonly Puzzle[]): string[] {
  return [...new Set(puzzles.flatMap(goalsOf))].sort();
}

function goalsOf(puzzle: Puzzle): readonly string[] {
  if (puzzle.game === "cheatle") return puzzle.top;
  const { words, high, low } = puzzle;
  return words.filter(({ score }) => score === high || score === low).map(({ word }) => word);
}
