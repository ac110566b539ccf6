/** The sixteen dice, as the dealers handle them. */
import type { Grid } from "../core/grid.ts";
import { type Random, shuffled } from "../core/random.ts";
import type { Language } from "../lexicon/language.ts";
import { SIDE } from "./puzzle.ts";

export const FACES = 6;

export interface Die {
  readonly faces: string;
  readonly up: number;
}

/** The sixteen dice as they lie, row by row. */
export type Roll = readonly Die[];

export function rollDice({ dice }: Language, random: Random): Roll {
  return shuffled(dice, random).map((faces) => ({ faces, up: random(FACES) }));
}

export function boardOf(roll: Roll): Grid {
  let letters = "";
  for (const { faces, up } of roll) letters += faces.charAt(up);
  return { rows: SIDE, columns: SIDE, letters };
}
