import { expect, test } from "vitest";
import { gridFromRows } from "../../../core/grid.ts";
import { seededRandom } from "../../../core/random.ts";
import { sloppyDrag } from "../../../testing/fingers.ts";
import { turned } from "../board/geometry.ts";
import { readDrag } from "./drag.ts";

/** The column that a drag leaves chosen in each row. */
function columnsOf(size, [start, ...moves]) {
  const cellsAfter = readDrag(turned(gridFromRows(Array(size).fill("x".repeat(size)))), start);
  const columns = Array(size).fill(undefined);
  for (const cell of moves.map(cellsAfter).at(-1)) columns[Math.floor(cell / size)] = cell % size;
  return columns;
}

/** Straight lines through these places, as `[column, row]`, with no pause at any. */
const through = (...places) =>
  places.map(([column, row], step) => ({ x: column + 0.5, y: row + 0.5, time: 16 * step }));

function misreadIn(size, drags, pathOf) {
  const random = seededRandom(`drags ${size}`);
  return Array.from({ length: drags }, () => Array.from({ length: size }, () => random(size))).filter(
    (meant) => String(columnsOf(size, pathOf(meant, random))) !== String(meant),
  );
}

test.each([3, 4, 5, 6, 7])(
  "at size %i, a finger that wobbles, overshoots and stops off centre gets its word 199 times in 200",
  (size) => {
    // A path that hardly bends or slows at a letter can fit its neighbour as well.
    expect(misreadIn(size, 400, sloppyDrag).length).toBeLessThanOrEqual(2);
  },
);

test.each([3, 4, 5, 6, 7])(
  "at size %i, one that never slows, and is a little high or low throughout, always does",
  (size) => {
    const steady = (meant, random) => {
      const bias = (random(41) - 20) / 100;
      return through(...meant.map((column, row) => [column, row + bias]));
    };
    expect(misreadIn(size, 400, steady)).toEqual([]);
  },
);

test("a screen that reports only ten positions a second is not taken for a finger that keeps stopping", () => {
  const slowly = (meant, random) =>
    sloppyDrag(meant, random).map((touch) => ({ ...touch, time: 6 * touch.time }));
  expect(misreadIn(7, 200, slowly).length).toBeLessThanOrEqual(1);
});

test.each([
  ["sliding along a row changes its letter", through([0, 0], [1, 1], [3, 1], [3, 2]), [0, 3, 3]],
  ["sliding to the next letter does too", through([0, 0], [1, 1], [2, 1], [0, 2]), [0, 2, 0]],
  ["sliding back changes it again", through([0, 0], [1, 1], [4, 1], [2, 1], [2, 2]), [0, 2, 2]],
  ["a drag may stay in one row", through([0, 1], [3, 1]), [undefined, 3]],
  ["going back up changes the row above", through([0, 0], [0, 1], [0, 2], [2, 1], [4, 2]), [0, 2, 4]],
  ["a drag may go upwards", through([4, 2], [0, 1], [3, 0]), [3, 0, 4]],
  [
    "running off the bottom keeps the last letter",
    through([1, 3], [2, 4], [2, 5], [4, 7]),
    [undefined, undefined, undefined, 1, 2],
  ],
])("%s", (_, path, columns) => expect(columnsOf(5, path).slice(0, columns.length)).toEqual(columns));
