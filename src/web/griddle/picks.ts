/** The letters chosen so far, which are the page's state and not the game's. */
import { type Grid, rowOf, rowsOf } from "../../core/grid.ts";

export interface Pick {
  readonly letter: string;
  /** Missing for a typed letter that its row does not have. */
  readonly cell: number | undefined;
}

/** One place for each row. */
export type Picks = readonly (Pick | undefined)[];

export function noPicks(grid: Grid): Picks {
  return new Array<undefined>(grid.rows).fill(undefined);
}

export function withCell(grid: Grid, picks: Picks, cell: number): Picks {
  return picks.with(rowOf(grid, cell), { letter: grid.letters.charAt(cell), cell });
}

/** A typed letter goes to the first row that has none. */
export function withLetter(grid: Grid, picks: Picks, letter: string): Picks {
  const row = picks.indexOf(undefined);
  if (row < 0) return picks;
  const column = rowsOf(grid)[row]?.indexOf(letter) ?? -1;
  return picks.with(row, { letter, cell: column < 0 ? undefined : row * grid.columns + column });
}

export function withoutLast(picks: Picks): Picks {
  return picks.with(picks.findLastIndex(Boolean), undefined);
}

export function picksOf(grid: Grid, word: string): Picks {
  return [...word].reduce((picks, letter) => withLetter(grid, picks, letter), noPicks(grid));
}

/** The letters so far, with a dot for each row skipped. */
export function textOf(picks: Picks): string {
  return picks
    .map((pick) => pick?.letter ?? "·")
    .join("")
    .replace(/·+$/, "");
}
