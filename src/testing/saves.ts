import { addDays, type Day, FIRST_DAY } from "../core/day.ts";
import type { Move } from "../core/moves.ts";
import { SIZES } from "../griddle/puzzle.ts";
import { encodeSave, type Save, saveKey } from "../saves/save.ts";

/** A finished Cheatle, unless `changes` says otherwise. */
export function someSave(begun: Day, changes: Partial<Save> = {}): Save {
  return {
    edition: 1,
    begun,
    relaxed: false,
    revealed: false,
    result: {
      game: "cheatle",
      score: 61,
      maxScore: 72,
      stars: 3,
      hints: 12,
      time: 600_000,
      words: 40,
      relaxed: false,
    },
    moves: [
      { at: 4200, word: "cat" },
      { at: 600_000, finish: true },
    ],
    extra: [],
    savedAt: 0,
    ...changes,
  };
}

/** The stored entries of someone who finished all six dailies for this many days, with 40 words in each Cheatle. */
export function everyDaily(days: number, lexicon: string): Map<string, string> {
  const log = (words: number, length: number): Move[] =>
    Array.from({ length: words }, (_, index) => ({ at: 100_000 + index * 12_000, word: "w".repeat(length) }));
  const square = (size: number): string => Array.from({ length: size }, () => "x".repeat(size)).join("/");
  const entries = new Map<string, string>();
  for (let offset = 0; offset < days; offset++) {
    const day = addDays(FIRST_DAY, offset);
    const cheatle = someSave(day, { revealed: true, moves: log(40, 5) });
    entries.set(saveKey({ game: "cheatle", lexicon, day, board: square(4) }), encodeSave(cheatle));
    for (const size of SIZES) {
      const result = { game: "griddle", stars: 1, tries: size + 3, words: size + 5 } as const;
      const griddle = someSave(day, { revealed: true, result, moves: log(size + 5, size) });
      entries.set(saveKey({ game: "griddle", lexicon, day, board: square(size) }), encodeSave(griddle));
    }
  }
  return entries;
}

/** Stored entries as a backup or a sync carries them. */
export function asJson(entries: Iterable<readonly [string, string]>): Record<string, unknown> {
  return Object.fromEntries(Array.from(entries, ([key, text]) => [key, JSON.parse(text)]));
}
