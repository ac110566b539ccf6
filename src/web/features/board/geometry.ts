/** These functions place things on a board by arithmetic alone. A point is in tiles from the top left corner. */
import { cellsOf, type Grid } from "../../../core/grid.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A layout is a board as it is shown: `cells` has the cell at each place, row by row. */
export interface Layout {
  readonly rows: number;
  readonly columns: number;
  readonly cells: readonly number[];
}

/** Gives the board's layout after some quarter turns clockwise. */
export function turned(grid: Grid, turns: number = 0): Layout {
  if (turns % 4 === 0) return { rows: grid.rows, columns: grid.columns, cells: cellsOf(grid) };
  const { rows, columns, cells } = turned(grid, (turns % 4) - 1);
  const cellAt = (place: number): number =>
    cells[(rows - 1 - (place % rows)) * columns + Math.floor(place / rows)] ?? 0;
  return { rows: columns, columns: rows, cells: cells.map((_, place) => cellAt(place)) };
}

export function centreOf({ columns, cells }: Layout, cell: number): Point {
  const place = cells.indexOf(cell);
  return { x: (place % columns) + 0.5, y: Math.floor(place / columns) + 0.5 };
}

/** Gives the cell under a point, or the nearest cell if the point is off the board. */
export function cellAt({ rows, columns, cells }: Layout, { x, y }: Point): number {
  const within = (value: number, count: number): number =>
    Math.min(Math.max(Math.floor(value), 0), count - 1);
  return cells[within(y, rows) * columns + within(x, columns)] ?? 0;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

const STEPS_PER_TILE = 10;

/** A quick finger reports few positions, so the line between two of them is filled in. */
export function pointsAlong(from: Point, to: Point): Point[] {
  const steps = Math.ceil(distance(from, to) * STEPS_PER_TILE);
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
}
