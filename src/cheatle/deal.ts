/** Rolls the language's dice, and turns and swaps them until the board is a good one. */
import type { Grid } from "../core/grid.ts";
import { inputError } from "../core/input-error.ts";
import { type Random, seededRandom, shuffled } from "../core/random.ts";
import { totalShortfall, withUnkept } from "../languages/promises.ts";
import type { Language, Promises } from "../lexicon/language.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { boardJudge } from "./promises.ts";
import { type CheatlePuzzle, SIDE } from "./puzzle.ts";
import { solveCheatle } from "./solve.ts";

/** Bounds the search, far above the several hundred that the built-in lexicon usually needs. */
const MOST_SOLVES = 30_000;
/** After this many nudges that gain nothing, a new roll is the better bet. */
const PATIENCE = 120;

interface Candidate {
  readonly roll: Roll;
  readonly shortfall: number;
}

/** Climbs from seeded rolls to a board that keeps every promise. The same lexicon and seed give the same board. */
export function dealCheatle(lexicon: Lexicon, seed: string, promises: Promises): CheatlePuzzle {
  const random = seededRandom(seed);
  const judge = boardJudge(lexicon, promises);
  const weigh = (roll: Roll): Candidate => ({ roll, shortfall: totalShortfall(judge(boardOf(roll))) });

  let current = weigh(rollDice(lexicon.language, random));
  let best = current;
  let fruitless = 0;
  for (let solves = 1; solves < MOST_SOLVES && best.shortfall > 0; solves++) {
    const stuck = fruitless === PATIENCE;
    const next = weigh(stuck ? rollDice(lexicon.language, random) : nudge(current.roll, random));
    fruitless = stuck || next.shortfall < current.shortfall ? 0 : fruitless + 1;
    // Taking equal boards too lets the search wander along a plateau.
    if (stuck || next.shortfall <= current.shortfall) current = next;
    if (current.shortfall < best.shortfall) best = current;
  }

  const grid = boardOf(best.roll);
  const puzzle = solveCheatle(lexicon, grid);
  if (puzzle.words.length === 0) {
    throw inputError(
      { code: "no-puzzle" },
      "the word list has too few words that the dice can spell, so it makes no Cheatle",
    );
  }
  return withUnkept(puzzle, promises, judge(grid));
}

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

/** A neighbouring roll: one die turned to another face, or two dice swapped. */
function nudge(roll: Roll, random: Random): Roll {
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
