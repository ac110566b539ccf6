import { NoPuzzle } from "../core/input-error.ts";
import { seededRandom } from "../core/random.ts";
import { owningUp, totalShortfall } from "../core/shortfalls.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { boardOf, nudge, type Roll, rollDice } from "./dice.ts";
import { boardJudge, PROMISES } from "./promises.ts";
import type { CheatlePuzzle } from "./puzzle.ts";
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
export function dealCheatle(lexicon: Lexicon, seed: string): CheatlePuzzle {
  const random = seededRandom(seed);
  const judge = boardJudge(lexicon);
  const weigh = (roll: Roll): Candidate => ({ roll, shortfall: totalShortfall(judge(boardOf(roll))) });

  let current = weigh(rollDice(random));
  let best = current;
  let fruitless = 0;
  for (let solves = 1; solves < MOST_SOLVES && best.shortfall > 0; solves++) {
    const stuck = fruitless === PATIENCE;
    const next = weigh(stuck ? rollDice(random) : nudge(current.roll, random));
    fruitless = stuck || next.shortfall < current.shortfall ? 0 : fruitless + 1;
    // Taking equal boards too lets the search wander along a plateau.
    if (stuck || next.shortfall <= current.shortfall) current = next;
    if (current.shortfall < best.shortfall) best = current;
  }

  const grid = boardOf(best.roll);
  const puzzle = solveCheatle(lexicon, grid);
  if (puzzle.words.length === 0) {
    throw new NoPuzzle("the word list has too few words that the dice can spell, so it makes no Cheatle");
  }
  return owningUp(puzzle, PROMISES, judge(grid));
}
