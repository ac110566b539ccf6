import { cellsOf, type Grid } from "../../core/grid.ts";
import type { Shape } from "./hit-test.ts";

/** A board as it is shown: `cells` has the cell at each place, row by row. */
export interface Layout extends Shape {
  readonly cells: readonly number[];
}

/** The board after some quarter turns clockwise. */
export function turned(grid: Grid, turns: number): Layout {
  if (turns % 4 === 0) return { rows: grid.rows, columns: grid.columns, cells: cellsOf(grid) };
  const { rows, columns, cells } = turned(grid, (turns % 4) - 1);
  const cellAt = (place: number): number =>
    cells[(rows - 1 - (place % rows)) * columns + Math.floor(place / rows)] ?? 0;
  return { rows: columns, columns: rows, cells: cells.map((_, place) => cellAt(place)) };
}
