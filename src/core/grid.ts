/** A grid is a rectangle of tiles. A cell is an index into `letters`: from 0, row by row. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
  /** Each tile is one lower-case letter. */
  readonly letters: string;
}

/** A shape describes the boards that one game takes. */
export interface GridShape {
  readonly shortestSide: number;
  readonly longestSide: number;
  readonly square: boolean;
  /** With a QU tile, a typed `qu` may stand for the one tile `q`. */
  readonly hasQuTile: boolean;
}

export function gridFromRows(rows: readonly string[]): Grid {
  return { rows: rows.length, columns: rows[0]?.length ?? 0, letters: rows.join("") };
}

export function rowsOf({ rows, columns, letters }: Grid): string[] {
  return Array.from({ length: rows }, (_, row) => letters.slice(row * columns, (row + 1) * columns));
}

/** Gives the printed form, such as `cats/qite/beef/rnod`. */
export function printGrid({ columns, letters }: Grid): string {
  let text = letters.slice(0, columns);
  for (let start = columns; start < letters.length; start += columns)
    text += `/${letters.slice(start, start + columns)}`;
  return text;
}

/** Reads back what `printGrid` wrote. What a person typed goes through `parseGrid` instead. */
export function gridFromPrinted(board: string): Grid {
  return gridFromRows(board.split("/"));
}

/** Gives the number of columns of a printed board, which is a Griddle's size. */
export function widthOf(board: string): number {
  return board.indexOf("/");
}

export function rowOf(grid: Grid, cell: number): number {
  return Math.floor(cell / grid.columns);
}

function columnOf(grid: Grid, cell: number): number {
  return cell % grid.columns;
}

/** Tells whether two different cells share a side or a corner. */
export function touch(grid: Grid, a: number, b: number): boolean {
  const rowGap = Math.abs(rowOf(grid, a) - rowOf(grid, b));
  const columnGap = Math.abs(columnOf(grid, a) - columnOf(grid, b));
  return Math.max(rowGap, columnGap) === 1;
}

export function cellsOf(grid: Grid): number[] {
  return Array.from(grid.letters, (_, cell) => cell);
}

/** Gives each cell's neighbours as a bit mask. */
export function neighboursIn(grid: Grid): number[] {
  const cells = cellsOf(grid);
  return cells.map((a) => cells.reduce((mask, b) => (touch(grid, a, b) ? mask | (1 << b) : mask), 0));
}

/** Gives what reads along each row, column and diagonal, in both directions. */
export function straightLines({ rows, columns, letters }: Grid): string[] {
  const isInside = (row: number, column: number): boolean =>
    row >= 0 && row < rows && column >= 0 && column < columns;
  const lines: string[] = [];
  for (const down of [-1, 0, 1]) {
    for (const across of down === 0 ? [-1, 1] : [-1, 0, 1]) {
      for (let cell = 0; cell < letters.length; cell++) {
        let [row, column] = [Math.floor(cell / columns), cell % columns];
        if (isInside(row - down, column - across)) continue;
        let line = "";
        for (; isInside(row, column); row += down, column += across) line += letters[row * columns + column];
        lines.push(line);
      }
    }
  }
  return lines;
}
