import { type CheatlePuzzle, LEVELS, SCORING_WORDS, SIDE, withGoals } from "../cheatle/puzzle.ts";
import {
  type CheatleRefusal,
  type CheatleResult,
  type CheatleState,
  cheatleResult,
  cheatleTimeLimit,
  playCheatle,
  refuseCheatleWord,
  startCheatle,
  TIME_LIMIT,
} from "../cheatle/rules.ts";
import { wordValue } from "../cheatle/tiles.ts";
import { byScoreThenSpelling } from "../lexicon/lexicon.ts";
import { MERIT_OF_A_POINT, MERIT_OF_A_SPARE_TRY_OR_HINT, MOST_TRIES_OR_HINTS } from "./merit.ts";
import type { GameRecord } from "./record.ts";

/** Tied top words earn a star each. No board has this many words in all. */
const MOST_STARS = 10_000;
/** The standings' bars begin at these percentages of the maximum, as most results are near the top. */
const BANDS = [100, 92, 82, 68, 50, 0];

export const CHEATLE: GameRecord<CheatlePuzzle, CheatleState, CheatleResult, CheatleRefusal> = {
  title: "Cheatle",
  sizes: undefined,
  usualSize: SIDE,
  boards: { shortestSide: 3, longestSide: 5, square: false, hasQuTile: true },
  freshDays: () => 180,
  initials: () => "",
  week: { levels: [1, 2, 3, 3, 4, 5, 3] },

  notesOf: ({ level, theme, occasion }) => ({ level, theme, occasion }),
  withNotes: (puzzle, { level, theme }) => ({
    ...puzzle,
    ...(level && LEVELS.includes(level) && { level }),
    ...(theme && { theme }),
  }),
  termsOf: () => ({}),
  madeOf: ({ made }) => made,
  accepted: ({ words }) => words.map(({ word }) => word),

  start: startCheatle,
  play: playCheatle,
  refuseWord: refuseCheatleWord,
  result: cheatleResult,
  isWin: ({ score, maxScore }) => score === maxScore,
  isRelaxed: ({ relaxed }) => relaxed,
  without(puzzle, isWithheld, keepGoals) {
    const isKept = (word: string): boolean =>
      !isWithheld(word) || (Boolean(keepGoals || puzzle.made) && puzzle.top.includes(word));
    const words = puzzle.words.filter(({ word }) => isKept(word));
    return { ...puzzle, ...(puzzle.made ? { words } : withGoals(words)) };
  },
  withRare(puzzle, words, language) {
    const rare = words.map((word) => ({ word, score: wordValue(language, word), familiar: false }));
    return { ...puzzle, words: [...puzzle.words, ...rare].sort(byScoreThenSpelling) };
  },
  timeLimit: TIME_LIMIT,
  timeLimitOf: cheatleTimeLimit,

  stars: SCORING_WORDS,
  goals: ({ top }) => top,
  goalsReached: ({ top }, found) => top.filter((word) => found.includes(word)),

  toFigures: ({ stars, words, score, maxScore, hints, time }) => [stars, words, score, maxScore, hints, time],
  fromFigures(figures, relaxed) {
    const [stars = 0, words = 0, score = 0, maxScore = 0, hints = 0, time = 0] = figures;
    const possible =
      figures.length === 6 && stars <= Math.min(words, MOST_STARS) && score <= maxScore && maxScore > 0;
    return possible ? { game: "cheatle", stars, words, score, maxScore, hints, time, relaxed } : undefined;
  },

  merit: ({ score, hints, time }) =>
    score * MERIT_OF_A_POINT +
    Math.max(0, MOST_TRIES_OR_HINTS - hints) * MERIT_OF_A_SPARE_TRY_OR_HINT +
    (TIME_LIMIT - time),
  histogramSpan: MERIT_OF_A_POINT,
  histogramEntry: (merit) => ({ score: Math.floor(merit / MERIT_OF_A_POINT) }),

  standingsBars: ({ maxScore }) =>
    [...new Set(BANDS.map((share) => Math.ceil((share * maxScore) / 100)))].map((score, place, starts) => ({
      score,
      upTo: (starts[place - 1] ?? maxScore + 1) - 1,
    })),
  historyBars: () => [5, 4, 3, 2, 1, 0].map((stars) => ({ stars })),
};
