/** A contest sets two games of one puzzle against each other. */
import type { CheatlePuzzle } from "../../../cheatle/puzzle.ts";
import { type CheatleResult, countingWords } from "../../../cheatle/rules.ts";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { type GriddleResult, triesAmong } from "../../../griddle/rules.ts";
import type { ScoredWord } from "../../../lexicon/lexicon.ts";
import type { Game, Puzzle, Result } from "../../../play/game.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { printSeconds } from "../../messages/formats.ts";

/** An entrant is someone with a finished game. */
export interface Entrant {
  /** The name is empty if they gave none. */
  readonly name: string;
  readonly result: Result;
  readonly found: readonly string[] | undefined;
}

export interface Measure {
  readonly name: keyof Catalogue["challenges"]["measures"];
  readonly shown: string | number;
  /** A larger worth is better. */
  readonly worth: number;
}

interface Contest<OfPuzzle, OfResult> {
  /** The measures are in the order in which they decide. Merit has the same order, but no room for a relaxed game's time. */
  measures(result: OfResult): Measure[];
  /** Gives the words that made the result. */
  listed(puzzle: OfPuzzle, found: readonly string[]): ScoredWord[];
}

const CHEATLE: Contest<CheatlePuzzle, CheatleResult> = {
  measures: ({ score, hints, time }) => [
    { name: "score", shown: score, worth: score },
    { name: "hints", shown: hints, worth: -hints },
    { name: "time", shown: printSeconds(time / 1000), worth: -time },
  ],
  listed: countingWords,
};

const GRIDDLE: Contest<GriddlePuzzle, GriddleResult> = {
  measures: ({ stars, tries }) => [
    { name: "stars", shown: stars, worth: stars },
    { name: "tries", shown: tries, worth: -tries },
  ],
  listed: triesAmong,
};

export const CONTESTS = { cheatle: CHEATLE, griddle: GRIDDLE } as Record<Game, Contest<Puzzle, Result>>;

export interface Verdict {
  readonly outcome: keyof Catalogue["challenges"]["verdicts"];
  readonly decidedBy?: Measure["name"];
}

/** Tells how the first result fares against the second. */
export function judge(mine: Result, theirs: Result): Verdict {
  const { measures } = CONTESTS[mine.game];
  const others = measures(theirs);
  for (const [index, { name, worth }] of measures(mine).entries()) {
    const lead = worth - (others[index]?.worth ?? 0);
    if (lead !== 0) return { outcome: lead > 0 ? "won" : "lost", decidedBy: name };
  }
  return { outcome: "tied" };
}

export function bestFirst<Of extends Entrant>(entrants: readonly Of[]): Of[] {
  const order = { won: -1, tied: 0, lost: 1 };
  return entrants.toSorted((a, b) => order[judge(a.result, b.result).outcome]);
}

/** Places count from 1, and equal results share one. */
export function placeOf(result: Result, others: readonly Entrant[]): number {
  return 1 + others.filter((other) => judge(result, other.result).outcome === "lost").length;
}

/** Writes a score such as "54 in 6:12" or "2 stars in 4 tries". */
export function scoreInBrief(text: Catalogue, result: Result): string {
  return text.challenges.scores[result.game](result as never);
}
