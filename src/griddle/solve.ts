import { type Grid, printGrid, rowsOf } from "../core/grid.ts";
import { byScoreThenSpelling, sum } from "../core/scored-word.ts";
import {
  childOf,
  FAMILIAR,
  flagsOf,
  type Lexicon,
  letterAt,
  NO_NODE,
  ROOT,
  WORD,
} from "../lexicon/lexicon.ts";
import { type GriddlePuzzle, type GriddleWord, triesFor } from "./puzzle.ts";

export function solveGriddle(lexicon: Lexicon, grid: Grid): GriddlePuzzle {
  // A typed row may repeat a letter, and a word must still count once.
  const rows = rowsOf(grid).map((row) => [...new Set(row)].sort());
  const familiar: string[] = [];
  const rare: string[] = [];
  const visit = (node: number, beginning: string): void => {
    const row = rows[beginning.length];
    if (row === undefined) {
      const flags = flagsOf(lexicon.tree, node);
      if (flags & WORD) (flags & FAMILIAR ? familiar : rare).push(beginning);
      return;
    }
    for (const letter of row) {
      const child = childOf(lexicon.tree, node, letterAt(letter, 0));
      if (child !== NO_NODE) visit(child, beginning + letter);
    }
  };
  visit(ROOT, "");

  const words = scoreWords(familiar);
  return {
    game: "griddle",
    lexicon: lexicon.id,
    board: printGrid(grid),
    words,
    rare,
    high: words[0]?.score ?? 0,
    low: words.at(-1)?.score ?? 0,
    tries: triesFor(grid.rows),
  };
}

/** Scores a grid's words against each other, and sorts them. */
export function scoreWords(words: readonly string[]): GriddleWord[] {
  const beginnings = words.map((word) => Array.from(word, (_, index) => word.slice(0, index + 1)));
  const tally = new Map<string, number>();
  for (const beginning of beginnings.flat()) tally.set(beginning, (tally.get(beginning) ?? 0) + 1);
  return words
    .map((word, index) => {
      const counts = (beginnings[index] ?? []).map((beginning) => tally.get(beginning) ?? 0);
      return { word, score: sum(counts), counts };
    })
    .sort(byScoreThenSpelling);
}
