/** Deals a Cheatle, and judges a board by the same promises. */
import { type Grid, gridFromPrinted, straightLines } from "../core/grid.ts";
import { inputError } from "../core/input-error.ts";
import { seededRandom } from "../core/random.ts";
import { readsCleanly, totalShortfall, type Wishes, withUnkept } from "../languages/promises.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { fillBlanks } from "./dice.ts";
import { levelOf } from "./level.ts";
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
  const { promises } = lexicon.language;
  const { goals, shortfalls } = survey(grid);
  return withUnkept({ ...puzzle, level: levelOf(lexicon, grid, goals) }, promises, shortfalls);
}

/** Gives the puzzle with its level, if it keeps every promise and wish. */
export function approveCheatle(
  lexicon: Lexicon,
  puzzle: CheatlePuzzle,
  wishes: Wishes,
): CheatlePuzzle | undefined {
  const grid = gridFromPrinted(puzzle.board);
  const { shortfalls, goals, levelGap } = boardSurveyor(lexicon, wishes)(grid);
  const isRoll = fillBlanks(lexicon.language, grid.letters, () => 0) !== undefined;
  const isGood = totalShortfall(shortfalls) + levelGap === 0 && isRoll && isClean(lexicon, grid);
  return isGood ? { ...puzzle, level: levelOf(lexicon, grid, goals) } : undefined;
}

export function isClean({ labels, language }: Lexicon, grid: Grid): boolean {
  return readsCleanly(
    labels,
    straightLines(grid).map((line) => spellTiles(line, language)),
  );
}
