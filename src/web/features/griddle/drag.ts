/**
 * Reads a drag across Griddle's rows. On its way from one letter to the next, a finger crosses others, so what
 * counts is where it turns or stops. This finds the line with a corner in every row that best fits the whole drag,
 * by dynamic programming, one point at a time. A row's letter is the one under its last corner.
 */
import { cellAt, centreOf, distance, type Layout, type Point, pointsAlong } from "../board/geometry.ts";
import type { Sample } from "../board/tile-grid.tsx";

/** Costs are in tiles cubed: the square of how far the finger strays from the line, along its length. */
const COST_OFF_CENTRE = 0.3;
/** A second corner in a row, or a turn back up, costs more than a wobble gains and less than a slide does. */
const COST_OF_EXTRA_CORNER = 0.12;
/** A corner gains this much where the finger lingers, and gains it all after `STOP_MS`. */
const GAIN_FOR_STOP = 0.3;
const STOP_MS = 70;
const FRAME_MS = 17;
const REST_IN_GAPS = 3;
/** Points nearer than `SPACING` tiles are one point, and those more than `MARGIN` off the board are ignored. */
const SPACING = 0.1;
const MARGIN = 0.4;
/** This limit bounds the work for each point, however long the drag goes on. */
const LONGEST_LEG = 150;

interface Corner extends Point {
  readonly cell: number;
  readonly row: number;
  /** A corner here costs this much for its distance from the tile's centre. */
  readonly offCentre: number;
  /** The best line that ends here has this cost, and `previous` is its corner before this one. */
  cost: number;
  previous?: Corner;
  /** The finger spent this many milliseconds here. */
  stay: number;
}

/** Gives a function that takes each next position, and gives the cells chosen so far, in the order chosen. */
export function readDrag(layout: Layout, start: Sample): (to: Sample) => number[] {
  const cornerAt = ({ x, y }: Point): Corner => {
    const cell = cellAt(layout, { x, y });
    const offCentre = COST_OFF_CENTRE * distance({ x, y }, centreOf(layout, cell)) ** 2;
    return { x, y, cell, row: Math.floor(cell / layout.columns), offCentre, cost: 0, stay: 0 };
  };
  const points = [cornerAt(start)];
  let time = start.time;
  let moves = 0;

  const add = (point: Point): void => {
    const end = { ...cornerAt(point), cost: Number.POSITIVE_INFINITY };
    // These sums over the points since a corner, measured from the end, give their distance to any line.
    let [xx, xy, yy] = [0, 0, 0];
    for (const from of points.slice(-LONGEST_LEG).reverse()) {
      const [x, y] = [from.x - end.x, from.y - end.y];
      [xx, xy, yy] = [xx + x * x, xy + x * y, yy + y * y];
      if (Math.abs(end.row - from.row) > 1) continue;
      const straying = (SPACING * (xx * y * y - 2 * xy * x * y + yy * x * x)) / (x * x + y * y || 1);
      const stop = GAIN_FOR_STOP * Math.min(1, from.stay / STOP_MS);
      // A stop pays for an extra corner, but gives no more unless the finger goes on to the next row.
      const bend = end.row > from.row ? -stop : Math.max(0, COST_OF_EXTRA_CORNER - stop);
      const cost = from.cost + straying + from.offCentre + bend;
      if (cost < end.cost) [end.cost, end.previous] = [cost, from];
    }
    points.push(end);
  };

  return (to) => {
    const last = points.at(-1) as Corner;
    // A finger at rest sends nothing. A gap of the usual length is one frame, or a slow screen would stop everywhere.
    const gap = to.time - time;
    const usualGap = Math.max(FRAME_MS, (time - start.time) / (moves++ || 1));
    last.stay += gap > REST_IN_GAPS * usualGap ? gap : Math.min(gap, FRAME_MS);
    time = to.time;
    const onBoard = Math.min(to.x, to.y, layout.columns - to.x, layout.rows - to.y) > -MARGIN;
    if (onBoard && distance(last, to) >= SPACING) pointsAlong(last, to).forEach(add);
    const cells: number[] = [];
    for (let corner = points.at(-1); corner; corner = corner.previous) cells.unshift(corner.cell);
    return cells;
  };
}
