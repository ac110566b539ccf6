/**
 * Searches for a board with varied top words. In a language of many inflections, each good word brings rivals that
 * outscore the next, and chance nudges seldom clear them all: a Spanish board took some 19,000 solves so. This search
 * moves the dice that rivals use and goals do not, and sometimes takes a worse board to get out of a dip.
 */
import type { Grid } from "../core/grid.ts";
import { drawByWeight, type Random } from "../core/random.ts";
import { type PromiseCode, totalShortfall } from "../languages/promises.ts";
import type { Language } from "../lexicon/language.ts";
import { boardOf, nudge, type Roll, rollDice } from "./dice.ts";
import type { Survey } from "./promises.ts";

/** This bounds the search, far above the few thousand solves that a built-in language usually needs. */
const MOST_SOLVES = 30_000;
/** The figures from here on were chosen by counting the solves that Spanish boards took. */
const BLAME_FOR_A_RIVAL = 5;
const BLAME_IF_IDLE = 8;
/** The scale is large enough that dividing by a die's goals leaves a whole number that still tells dice apart. */
const BLAME_SCALE = 64;
const MOST_GOALS_DISTURBED = 2;
const TRIES_FOR_A_GENTLE_MOVE = 7;
/** The search accepts each step back with this chance, in tenths. */
const TOLERANCE = 7;

/** Gives the board that falls least short, among those that `isAllowed` passes. */
export function steerToBoard(
  language: Language,
  surveyor: (grid: Grid) => Survey,
  isAllowed: (grid: Grid) => boolean,
  random: Random,
): Grid | undefined {
  // About one move in five comes back to a board already seen.
  const surveyed = new Map<string, Survey>();
  const survey = (grid: Grid): Survey => {
    const found = surveyed.get(grid.letters) ?? surveyor(grid);
    surveyed.set(grid.letters, found);
    return found;
  };
  let roll = rollDice(language, random);
  let found = survey(boardOf(roll));
  let blame = blameOf(roll, found);
  let best: Grid | undefined;
  let bestShortfall = Number.POSITIVE_INFINITY;
  for (let solves = 1; solves < MOST_SOLVES && bestShortfall > 0; solves++) {
    const next = gentleNudge(roll, blame, found.goalPaths, random);
    const nextFound = survey(boardOf(next));
    if (!tolerates(distanceOf(nextFound) - distanceOf(found), random)) continue;
    [roll, found, blame] = [next, nextFound, blameOf(next, nextFound)];
    // A promise matters more than the level.
    const shortfall = totalShortfall(found.shortfalls) + found.levelGap / (1 + found.levelGap);
    if (shortfall < bestShortfall && isAllowed(boardOf(roll)))
      [best, bestShortfall] = [boardOf(roll), shortfall];
  }
  return best;
}

/** Rivals come and go in families, so the last two weigh 6 each, the six before them 2, and any more 1. */
function distanceOf({ shortfalls, levelGap }: Survey): number {
  const of = (code: PromiseCode): number => shortfalls[code] ?? 0;
  const rivals = of("top-words");
  const forRivals = rivals + Math.min(rivals, 8) + 4 * Math.min(rivals, 2);
  return (
    forRivals +
    8 * of("variety") +
    4 * of("word-length") +
    2 * (of("plenty") + of("every-tile")) +
    10 * of("inflections") +
    Math.ceil(levelGap / 3)
  );
}

function tolerates(stepsBack: number, random: Random): boolean {
  for (let step = 0; step < stepsBack; step++) if (random(10) >= TOLERANCE) return false;
  return true;
}

/** Tells how likely each die is to be moved. */
function blameOf(roll: Roll, { goalPaths, highPaths, familiarCells }: Survey): number[] {
  return roll.map((_, cell) => {
    const through = (paths: readonly number[]): number =>
      paths.reduce((count, path) => count + ((path >> cell) & 1), 0);
    const goals = through(goalPaths);
    const idle = (familiarCells >> cell) & 1 ? 0 : BLAME_IF_IDLE;
    const faults = 1 + BLAME_FOR_A_RIVAL * (through(highPaths) - goals) + idle;
    return Math.ceil((BLAME_SCALE * faults) / ((1 + goals) * (1 + goals) * (1 + goals)));
  });
}

/** A move that breaks most of the goals is nearly always turned down, so it is seldom worth a solve. */
function gentleNudge(
  roll: Roll,
  blame: readonly number[],
  goalPaths: readonly number[],
  random: Random,
): Roll {
  const before = boardOf(roll).letters;
  for (let tries = 1; ; tries++) {
    const next = nudge(roll, drawByWeight(blame, random), random);
    const changed = next.reduce(
      (cells, { faces, up }, cell) => (faces[up] === before[cell] ? cells : cells | (1 << cell)),
      0,
    );
    const disturbed = goalPaths.filter((path) => path & changed).length;
    if (disturbed <= MOST_GOALS_DISTURBED || tries === TRIES_FOR_A_GENTLE_MOVE) return next;
  }
}
