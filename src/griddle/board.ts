import type { Grid } from "../core/grid.ts";
import { parseGrid } from "../core/parse-grid.ts";
import { LARGEST_SIZE, SMALLEST_SIZE } from "./puzzle.ts";

/** Reads a square grid of size 3 to 7, as people type it. */
export function parseGriddleBoard(text: string): Grid {
  return parseGrid(text, {
    shortestSide: SMALLEST_SIZE,
    longestSide: LARGEST_SIZE,
    square: true,
    hasQuTile: false,
  });
}
