/** Deals a Cheatle, and judges a board by the same promises. */
import { type Grid, straightLines } from "../core/grid.ts";
import { inputError } from "../core/input-error.ts";
import { seededRandom } from "../core/random.ts";
import { readsCleanly, totalShortfall, type Wishes, withUnkept } from "../languages/promises.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { boardSurveyor } from "./promises.ts";
import type { CheatlePuzzle } from "./puzzle.ts";
import { solveCheatle } from "./solve.ts";
import { steerToBoard } from "./steer.ts";
import { spellTiles } from "./tiles.ts";

/** The same lexicon, seed and wishes give the same board. */
export function dealCheatle(lexicon: Lexicon, seed: string, wishes: Wishes): CheatlePuzzle {
  const survey = boardSurveyor(lexicon, wishes);
  const grid = steerToBoard(lexicon.language, survey, (board) => isClean(lexicon, board), seededRandom(seed));
  const puzzle = grid && solveCheatle(lexicon, grid);
  if (!grid || !puzzle?.words.length) {
    throw inputError(
      { code: "no-puzzle" },
      "the word list has too few words that the dice can spell, so it makes no Cheatle",
    );
  }
  return withUnkept(puzzle, lexicon.language.promises, survey(grid).shortfalls);
}

export function isGoodCheatle(lexicon: Lexicon, grid: Grid, wishes: Wishes): boolean {
  return totalShortfall(boardSurveyor(lexicon, wishes)(grid).shortfalls) === 0 && isClean(lexicon, grid);
}

function isClean({ labels }: Lexicon, grid: Grid): boolean {
  return readsCleanly(labels, straightLines(grid).map(spellTiles));
}
