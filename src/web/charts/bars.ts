/** Sorts results into the few bars of a chart. Statistics and standings use the same ones. */

import { triesFor } from "../../griddle/puzzle.ts";
import { RANKS, rankName } from "../cheatle/result.ts";

export type Charted =
  { readonly score: number; readonly maxScore: number } | { readonly stars: number; readonly tries: number };

export interface Bar {
  readonly name: string;
  readonly count: number;
  readonly mine?: boolean;
}

export const CHEATLE_BARS: readonly string[] = RANKS.map(({ name }) => name);

/** Best first. A win takes two tries at least, unless all of a grid's words tie. */
export function griddleBars(size: number): string[] {
  const wins = Array.from({ length: triesFor(size) - 1 }, (_, index) =>
    barOf({ stars: 2, tries: index + 2 }),
  );
  return [...wins, barOf({ stars: 1, tries: 0 }), barOf({ stars: 0, tries: 0 })];
}

export function barOf(result: Charted): string {
  if ("score" in result) return rankName(result);
  return ["No star", "One star"][result.stars] ?? `Won in ${Math.max(2, result.tries)}`;
}

export function tally(
  names: readonly string[],
  results: readonly (readonly [Charted, count: number])[],
): Bar[] {
  const counts = new Map<string, number>();
  for (const [result, count] of results) counts.set(barOf(result), (counts.get(barOf(result)) ?? 0) + count);
  return names.map((name) => ({ name, count: counts.get(name) ?? 0 }));
}
