/** Rolls the language's dice, and turns and swaps them until the board is a good one. */
import { inputError } from "../core/input-error.ts";
import { type Random, seededRandom } from "../core/random.ts";
import { totalShortfall, withUnkept } from "../languages/promises.ts";
import type { Promises } from "../lexicon/language.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { boardOf, nudge, type Roll, rollDice } from "./dice.ts";
import { boardJudge } from "./promises.ts";
import type { CheatlePuzzle } from "./puzzle.ts";
import { solveCheatle } from "./solve.ts";
import { steerToBoard } from "./steer.ts";

/** Bounds the search, far above the several hundred that the built-in lexicon usually needs. */
const MOST_SOLVES = 30_000;
/** After this many nudges that gain nothing, a new roll is the better bet. */
const PATIENCE = 120;

interface Candidate {
  readonly roll: Roll;
  readonly shortfall: number;
}

/** The same lexicon, seed and promises give the same board. */
export function dealCheatle(lexicon: Lexicon, seed: string, promises: Promises): CheatlePuzzle {
  const search = promises.variedEndings ? steerToBoard : climbToBoard;
  const grid = boardOf(search(lexicon, promises, seededRandom(seed), MOST_SOLVES));
  const puzzle = solveCheatle(lexicon, grid);
  if (puzzle.words.length === 0) {
    throw inputError(
      { code: "no-puzzle" },
      "the word list has too few words that the dice can spell, so it makes no Cheatle",
    );
  }
  return withUnkept(puzzle, promises, boardJudge(lexicon, promises)(grid));
}

/** Climbs by chance nudges. English edition 1 is dealt so, and every step must stay as it is. */
function climbToBoard(lexicon: Lexicon, promises: Promises, random: Random, mostSolves: number): Roll {
  const judge = boardJudge(lexicon, promises);
  const weigh = (roll: Roll): Candidate => ({ roll, shortfall: totalShortfall(judge(boardOf(roll))) });

  let current = weigh(rollDice(lexicon.language, random));
  let best = current;
  let fruitless = 0;
  for (let solves = 1; solves < mostSolves && best.shortfall > 0; solves++) {
    const stuck = fruitless === PATIENCE;
    const next = weigh(
      stuck ? rollDice(lexicon.language, random) : nudge(current.roll, random(current.roll.length), random),
    );
    fruitless = stuck || next.shortfall < current.shortfall ? 0 : fruitless + 1;
    // Taking equal boards too lets the search wander along a plateau.
    if (stuck || next.shortfall <= current.shortfall) current = next;
    if (current.shortfall < best.shortfall) best = current;
  }
  return best.roll;
}
