/** Where a pointer is on a board, by arithmetic alone. Points are in tiles from the top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

export interface Hit {
  /** From 0, row by row, as the board is shown. */
  readonly place: number;
  /** From the tile's centre, in tiles. */
  readonly distance: number;
}

const SAMPLES_PER_TILE = 12;

export function hitAt({ rows, columns }: Shape, { x, y }: Point): Hit | undefined {
  const column = Math.floor(x);
  const row = Math.floor(y);
  if (column < 0 || column >= columns || row < 0 || row >= rows) return undefined;
  return { place: row * columns + column, distance: Math.hypot(x - column - 0.5, y - row - 0.5) };
}

/** A quick finger reports few positions, so the line between two of them is tested too. */
export function hitsAlong(shape: Shape, from: Point, to: Point): Hit[] {
  const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES_PER_TILE);
  return Array.from({ length: samples }, (_, index) => {
    const share = (index + 1) / samples;
    return hitAt(shape, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }) ?? [];
  }).flat();
}
