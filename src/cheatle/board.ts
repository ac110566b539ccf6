import type { Grid } from "../core/grid.ts";
import { parseGrid } from "../core/parse-grid.ts";

/** Reads a board of 3 to 5 rows and 3 to 5 columns, as people type it. */
export function parseCheatleBoard(text: string): Grid {
  return parseGrid(text, { shortestSide: 3, longestSide: 5, square: false, hasQuTile: true });
}
