import { widthOf } from "../core/grid.ts";
import {
  type GriddlePuzzle,
  LARGEST_SIZE,
  parsAt,
  SIZES,
  SMALLEST_SIZE,
  triesFor,
  USUAL_SIZE,
  withGoals,
  withPar,
} from "../griddle/puzzle.ts";
import {
  GOALS,
  type GriddleRefusal,
  type GriddleResult,
  type GriddleState,
  goalsHit,
  griddleResult,
  playGriddle,
  refuseGriddleWord,
  startGriddle,
} from "../griddle/rules.ts";
import { MERIT_OF_A_POINT, MERIT_OF_A_SPARE_TRY_OR_HINT, MOST_TRIES_OR_HINTS } from "./merit.ts";
import type { ChartBar, GameRecord } from "./record.ts";

export const GRIDDLE: GameRecord<GriddlePuzzle, GriddleState, GriddleResult, GriddleRefusal> = {
  title: "Griddle",
  sizes: SIZES,
  usualSize: USUAL_SIZE,
  boards: { shortestSide: SMALLEST_SIZE, longestSide: LARGEST_SIZE, square: true, hasQuTile: false },
  freshDays: (size) => (size === SMALLEST_SIZE ? 21 : 90),
  initials: ({ words, high }) =>
    words.map(({ word, score }) => (score === high ? word.charAt(0) : "")).join(""),
  week: { sizes: [4, 4, 5, 5, 6, 6, 7] },

  notesOf: ({ par }) => ({ par }),
  withNotes: (puzzle, { par }) =>
    par && parsAt(widthOf(puzzle.board)).includes(par) ? withPar(puzzle, par) : puzzle,
  termsOf: ({ tries, par, high, low }) => ({ tries, par, targets: { high, low } }),
  madeOf: () => undefined,
  accepted: ({ words, rare }) => [...words.map(({ word }) => word), ...rare],

  start: startGriddle,
  play: playGriddle,
  refuseWord: refuseGriddleWord,
  result: griddleResult,
  isWin: ({ stars }) => stars === GOALS.length,
  isRelaxed: () => false,
  without: (puzzle, drops, fixed) => ({
    ...puzzle,
    ...withGoals(puzzle.words.flatMap(({ word }) => (drops(word) && !fixed ? [] : [word]))),
    rare: puzzle.rare.filter((word) => !drops(word)),
  }),
  withRare: (puzzle, words) => ({ ...puzzle, rare: [...puzzle.rare, ...words] }),
  timeLimit: undefined,
  timeLimitOf: () => undefined,

  stars: GOALS.length,
  goals: () => GOALS,
  goalsReached: goalsHit,

  toFigures: ({ stars, words, tries }) => [stars, words, tries],
  fromFigures(figures) {
    const [stars = 0, words = 0, tries = 0] = figures;
    const possible = figures.length === 3 && stars <= GOALS.length && tries <= words;
    return possible ? { game: "griddle", stars, words, tries } : undefined;
  },

  merit: ({ stars, tries }) =>
    stars * MERIT_OF_A_POINT + (MOST_TRIES_OR_HINTS - tries) * MERIT_OF_A_SPARE_TRY_OR_HINT,
  histogramSpan: MERIT_OF_A_SPARE_TRY_OR_HINT,
  histogramEntry: (merit) => ({
    stars: Math.floor(merit / MERIT_OF_A_POINT),
    tries: MOST_TRIES_OR_HINTS - Math.floor((merit % MERIT_OF_A_POINT) / MERIT_OF_A_SPARE_TRY_OR_HINT),
  }),

  standingsBars: ({ tries }) => barsUpTo(tries),
  historyBars: (size) => barsUpTo(Math.max(triesFor(size), triesFor(size, parsAt(size)[1]))),
};

/** A win takes two tries at least, unless all of a grid's words tie. */
function barsUpTo(tries: number): ChartBar[] {
  const wins = Array.from({ length: tries - 1 }, (_, index) => ({ stars: 2, tries: index + 2 }));
  return [...wins, { stars: 1 }, { stars: 0 }];
}
