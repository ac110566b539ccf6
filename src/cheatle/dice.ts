/** The sixteen dice, as the dealer handles them. */
import type { Grid } from "../core/grid.ts";
import { type Random, shuffled } from "../core/random.ts";
import type { Language } from "../lexicon/language.ts";
import { SIDE } from "./puzzle.ts";

const FACES = 6;

interface Die {
  readonly faces: string;
  readonly up: number;
}

/** The sixteen dice as they lie, row by row. */
export type Roll = readonly Die[];

export function rollDice({ dice }: Language, random: Random): Roll {
  return shuffled(dice, random).map((faces) => ({ faces, up: random(FACES) }));
}

/** A neighbouring roll: the die in a cell turned to another face, or swapped with another. */
export function nudge(roll: Roll, cell: number, random: Random): Roll {
  const next = [...roll];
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
