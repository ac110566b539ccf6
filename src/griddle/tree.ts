import type { GriddleWord } from "./puzzle.ts";

/** The grid's words that share one beginning. */
export interface Branch {
  readonly beginning: string;
  /** How many words begin so. */
  readonly count: number;
  /** The ways on, the most crowded first. A whole word has none. */
  readonly branches: readonly Branch[];
}

/** The branches that grow from a beginning which all these words share. */
export function branchesOf(words: readonly GriddleWord[], depth: number = 0): Branch[] {
  const longer = words.filter(({ word }) => word.length > depth);
  const beginnings = new Set(longer.map(({ word }) => word.slice(0, depth + 1)));
  // The words come highest score first, so the beginnings do too, and the stable sort keeps that on ties.
  return [...beginnings]
    .map((beginning): Branch => {
      const below = longer.filter(({ word }) => word.startsWith(beginning));
      return { beginning, count: below.length, branches: branchesOf(below, depth + 1) };
    })
    .sort((a, b) => b.count - a.count);
}
