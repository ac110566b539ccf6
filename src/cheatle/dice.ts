/** Rolls and moves the sixteen dice for the dealer. */
import { type Grid, neighboursIn } from "../core/grid.ts";
import { type Random, shuffled } from "../core/random.ts";
import type { Language } from "../lexicon/language.ts";
import { SIDE } from "./puzzle.ts";
import { BLANK } from "./search.ts";

const FACES = 6;

interface Die {
  readonly faces: string;
  readonly up: number;
}

/** A roll is the sixteen dice as they lie, row by row. */
export type Roll = readonly Die[];

export function rollDice({ dice }: Language, random: Random): Roll {
  return shuffled(dice, random).map((faces) => ({ faces, up: random(FACES) }));
}

/** Gives a neighbouring roll, in which one die is turned to another face or swapped with another die. */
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
  return gridOf(letters);
}

export function gridOf(letters: string): Grid {
  return { rows: SIDE, columns: SIDE, letters };
}

export const BLANK_BOARD = BLANK.repeat(SIDE * SIDE);
export const NEIGHBOURS: readonly number[] = neighboursIn(gridOf(BLANK_BOARD));

/** Gives a bit for each cell that shows a tile. */
export function cellsShowing(letters: string, tile: string): number {
  let cells = 0;
  for (let cell = letters.indexOf(tile); cell >= 0; cell = letters.indexOf(tile, cell + 1))
    cells |= 1 << cell;
  return cells;
}

/** Finds a die for each of a board's tiles, and rolls the others into its blanks. Gives nothing if no roll shows them. */
export function fillBlanks({ dice }: Language, letters: string, random: Random): string | undefined {
  const first = random(dice.length);
  const cellOfDie = dice.map(() => -1);
  let tried = 0;
  /** A cell may take a die that is in use, if that die's cell can do with another. */
  const findDie = (cell: number): boolean => {
    for (let turn = 0; turn < dice.length; turn++) {
      const die = (first + turn) % dice.length;
      if (tried & (1 << die) || !dice[die]?.includes(letters.charAt(cell))) continue;
      tried |= 1 << die;
      if (cellOfDie[die] !== -1 && !findDie(cellOfDie[die] as number)) continue;
      cellOfDie[die] = cell;
      return true;
    }
    return false;
  };
  for (let cell = 0; cell < letters.length; cell++, tried = 0)
    if (letters[cell] !== BLANK && !findDie(cell)) return undefined;
  const spare = shuffled(
    dice.filter((_, die) => cellOfDie[die] === -1),
    random,
  );
  return letters.replaceAll(BLANK, () => spare.pop()?.charAt(random(FACES)) ?? BLANK);
}
