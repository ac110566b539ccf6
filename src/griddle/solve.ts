/** Finds a grid's words, and arranges them as a tree. */
import { type Grid, printGrid, rowsOf } from "../core/grid.ts";
import {
  childOf,
  FAMILIAR,
  hasFlag,
  type Lexicon,
  letterAt,
  NO_NODE,
  ROOT,
  sourceOf,
  WORD,
} from "../lexicon/lexicon.ts";
import { type GriddlePuzzle, type GriddleWord, triesFor, withGoals } from "./puzzle.ts";

export function solveGriddle(lexicon: Lexicon, grid: Grid): GriddlePuzzle {
  // A typed row may repeat a letter, and a word must still count once.
  const rows = rowsOf(grid).map((row) => [...new Set(row)].sort());
  const familiar: string[] = [];
  const rare: string[] = [];
  const visit = (node: number, beginning: string): void => {
    const row = rows[beginning.length];
    if (row === undefined) {
      if (hasFlag(lexicon.tree, node, WORD))
        (hasFlag(lexicon.tree, node, FAMILIAR) ? familiar : rare).push(beginning);
      return;
    }
    for (const letter of row) {
      const child = childOf(lexicon.tree, node, letterAt(lexicon.letters, letter, 0));
      if (child !== NO_NODE) visit(child, beginning + letter);
    }
  };
  visit(ROOT, "");

  const { words, high, low } = withGoals(familiar);
  return {
    game: "griddle",
    ...sourceOf(lexicon),
    board: printGrid(grid),
    words,
    rare,
    high,
    low,
    tries: triesFor(grid.rows),
  };
}

/** A branch is the grid's words that share one beginning. */
export interface Branch {
  readonly beginning: string;
  /** This many words have the beginning. */
  readonly count: number;
  /** The branches with the most words come first. A whole word has none. */
  readonly branches: readonly Branch[];
}

/** Gives the branches that grow from a beginning which all these words share. */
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
