/** Holds each level, par and top word against the standings' tallies. */
import { LEVELS } from "../../cheatle/puzzle.ts";
import type { Day } from "../../core/day.ts";
import { sum } from "../../core/numbers.ts";
import { notesOf, recordOf } from "../../play/game.ts";
import { type Daily, kindOf, sizeOf } from "../../play/puzzle.ts";
import type { Counts } from "../standings/queries.ts";

/** A level is null for dailies from before there were any. A host's days are apart, as the host chose their words. */
type Level = number | "own" | null;

/** Shares are from 0 to 1. A par is null for dailies from before there were any. */
export interface Difficulty {
  readonly levels: readonly (Sample & { readonly level: Level; readonly stars: number })[];
  /** `tries` is the mean of the wins, and `withinPar` the share of wins that took par or fewer. */
  readonly pars: readonly (Sample & {
    readonly size: number;
    readonly par: number | null;
    readonly tries: number | null;
    readonly withinPar: number | null;
  })[];
  readonly missed: readonly Missed[];
}

interface Sample {
  readonly puzzles: number;
  readonly results: number;
  readonly won: number;
}

interface Missed {
  readonly word: string;
  readonly day: Day;
  readonly language: string;
  readonly results: number;
  readonly found: number;
}

/** This is all that is kept of one daily, so that a report on years holds no years of puzzles. */
export interface Outcome {
  readonly size: number;
  readonly level?: Level;
  readonly par?: number | null;
  readonly results: number;
  readonly stars: number;
  readonly wins: number;
  readonly triesOfWins: number;
  readonly withinPar: number;
  readonly words: readonly Missed[];
}

const MOST_MISSED = 20;

/** `mayShow` tells which top words the report may name. */
export function outcomeOf(
  daily: Daily,
  language: string,
  { bars, goals }: Counts,
  mayShow: (word: string) => boolean,
): Outcome {
  const game = recordOf(daily);
  const { level = null, par = null, occasion } = notesOf(daily);
  const results = sum(bars.map(({ players }) => players));
  const wins = bars.flatMap(({ from, players }) => {
    const entry = game.histogramEntry(from);
    if ("score" in entry)
      return "maxScore" in daily && entry.score >= daily.maxScore ? [{ players, tries: 0 }] : [];
    return entry.stars === game.stars ? [{ players, tries: entry.tries }] : [];
  });
  return {
    size: sizeOf(kindOf(daily)),
    ...(game.week.levels ? { level: occasion ? "own" : level } : { par }),
    results,
    stars: sum([...goals.values()]),
    wins: sum(wins.map(({ players }) => players)),
    triesOfWins: sum(wins.map(({ players, tries }) => players * tries)),
    withinPar: sum(wins.map(({ players, tries }) => (tries <= (par ?? 0) ? players : 0))),
    words: ("top" in daily ? daily.top : []).flatMap((word, index) =>
      mayShow(word) ? [{ word, day: daily.day, language, results, found: goals.get(index) ?? 0 }] : [],
    ),
  };
}

export function difficultyOf(outcomes: readonly Outcome[]): Difficulty {
  const levels = totalsBy(outcomes, ({ level }) =>
    level === "own" ? LEVELS.length + 1 : level === null ? 0 : level,
  );
  const pars = totalsBy(outcomes, ({ size, par }) =>
    par === undefined ? undefined : size * 100 + (par ?? 0),
  );
  // Laplace's rule keeps a word that its only player missed below one that hundreds did.
  const chance = ({ found, results }: Missed): number => (found + 1) / (results + 2);
  return {
    levels: levels.map(({ first, sample, total }) => ({
      level: first.level ?? null,
      ...sample,
      stars: total("stars") / sample.results,
    })),
    pars: pars.map(({ first: { size, par = null }, sample, total }) => {
      const wins = total("wins");
      const tries = wins > 0 ? total("triesOfWins") / wins : null;
      return { size, par, ...sample, tries, withinPar: wins > 0 && par ? total("withinPar") / wins : null };
    }),
    missed: outcomes
      .flatMap(({ words }) => words.filter(({ found, results }) => found < results))
      .sort((a, b) => chance(a) - chance(b) || b.day.localeCompare(a.day))
      .slice(0, MOST_MISSED),
  };
}

/** Gathers the outcomes that have the same rank, in its order. One that has no rank is left out. */
function totalsBy(outcomes: readonly Outcome[], rankOf: (outcome: Outcome) => number | undefined) {
  const ranks = [...new Set(outcomes.flatMap((outcome) => rankOf(outcome) ?? []))].sort((a, b) => a - b);
  return ranks.map((rank) => {
    const alike = outcomes.filter((outcome) => rankOf(outcome) === rank);
    const total = (field: "results" | "stars" | "wins" | "triesOfWins" | "withinPar"): number =>
      sum(alike.map((outcome) => outcome[field]));
    const sample = {
      puzzles: alike.length,
      results: total("results"),
      won: total("wins") / total("results"),
    };
    return { first: alike[0] as Outcome, sample, total };
  });
}
