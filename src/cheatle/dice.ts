import type { Grid } from "../core/grid.ts";
import { type Random, shuffled } from "../core/random.ts";
import { SIDE } from "./puzzle.ts";

export const DICE: readonly string[] = (
  "aeionj erstwk aeiouq nrstax elionz aerstf ionduv aeionw " +
  "rstluy aeionm erstyp aeiohc nrstag elionh aerstd ionhub"
).split(" ");

const FACES = 6;

export interface Die {
  readonly faces: string;
  readonly up: number;
}

/** The sixteen dice as they lie, row by row. */
export type Roll = readonly Die[];

export function rollDice(random: Random): Roll {
  return shuffled(DICE, random).map((faces) => ({ faces, up: random(FACES) }));
}

/** A neighbouring roll: one die turned to another face, or two dice swapped. */
export function nudge(roll: Roll, random: Random): Roll {
  const next = [...roll];
  const cell = random(roll.length);
  const die = roll[cell] as Die;
  if (random(2) === 0) {
    next[cell] = { faces: die.faces, up: (die.up + 1 + random(FACES - 1)) % FACES };
  } else {
    const other = (cell + 1 + random(roll.length - 1)) % roll.length;
    next[cell] = roll[other] as Die;
    next[other] = die;
  }
  return next;
}

export function boardOf(roll: Roll): Grid {
  let letters = "";
  for (const { faces, up } of roll) letters += faces.charAt(up);
  return { rows: SIDE, columns: SIDE, letters };
}
