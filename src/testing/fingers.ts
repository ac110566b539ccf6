/** A model of a real finger on Griddle's grid. It is a model: no recording of people went into it. */
import type { Random } from "../core/random.ts";

/** In tiles from the grid's top left corner, and milliseconds. */
export interface Touch {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

const FRAME_MS = 16;
/** All in tiles. A letter's tile reaches 0.5 from its centre. */
const OFF_CENTRE = 0.25;
const WOBBLE = 0.08;
const OVERSHOOT = 0.3;

/** Through these columns from the top row down. It slows at each letter, and overshoots one in three and comes back. */
export function sloppyDrag(columns: readonly number[], random: Random): Touch[] {
  const within = (most: number): number => ((random(2001) - 1000) / 1000) * most;
  const aims = columns.map((column, row) => ({
    x: column + 0.5 + within(OFF_CENTRE),
    y: row + 0.5 + within(OFF_CENTRE),
  }));
  const stops = aims.flatMap((aim, row) => {
    const from = aims[row - 1];
    if (!from || random(3) > 0) return [aim];
    const beyond = Math.abs(within(OVERSHOOT)) / Math.hypot(aim.x - from.x, aim.y - from.y);
    return [{ x: aim.x + (aim.x - from.x) * beyond, y: aim.y + (aim.y - from.y) * beyond }, aim];
  });

  const [phaseX, phaseY, haste] = [within(Math.PI), within(Math.PI), 1 + within(0.4)];
  const places = stops.flatMap((to, place) => {
    const from = stops[place - 1] ?? to;
    const frames = Math.ceil((110 + 45 * Math.hypot(to.x - from.x, to.y - from.y)) / haste / FRAME_MS);
    return Array.from({ length: frames }, (_, frame) => {
      const eased = (1 - Math.cos((Math.PI * (frame + 1)) / frames)) / 2;
      return { x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased };
    });
  });
  return places.map(({ x, y }, frame) => ({
    x: x + WOBBLE * Math.sin(phaseX + frame / 3),
    y: y + WOBBLE * Math.sin(phaseY + frame / 2.3),
    time: frame * FRAME_MS,
  }));
}
