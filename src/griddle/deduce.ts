/** Works out what follows from the counts that tries have shown. It never sees the words, so it cannot leak them. */
import { sum } from "../core/numbers.ts";
import type { GriddlePuzzle, GriddleWord } from "./puzzle.ts";
import { GOALS, type Goal } from "./rules.ts";

/** This is all that a player has been shown. */
export interface Shown extends Readonly<Record<Goal, number>> {
  readonly board: string;
  /** The grid has this many words. */
  readonly total: number;
  readonly tries: readonly GriddleWord[];
}

export function shownBy({ board, words, high, low }: GriddlePuzzle, tries: readonly GriddleWord[]): Shown {
  return { board, total: words.length, high, low, tries };
}

/** A range is the least and the most that a word could score. */
interface Range {
  readonly least: number;
  readonly most: number;
}

/** An outlook is what is known of the words with one beginning. */
export interface Outlook extends Range {
  /** This is the longest part of the beginning whose count has been shown. */
  readonly known: string;
  /** Exactly this many words have the beginning if all of it is known, and otherwise at most this many. */
  readonly words: number;
}

export interface Deductions {
  outlook(beginning: string): Outlook;
  couldReach(beginning: string, goal: Goal): boolean;
  /** Gives the longest beginning that a try has shown under which an untried word could reach the goal. It may be empty. */
  lead(goal: Goal): Lead | undefined;
  /** This many untried words are not ruled out for each goal. */
  readonly running: Readonly<Record<Goal, number>>;
}

/** A fork is a beginning whose count has been shown. The empty one has all of the grid's words. */
interface Fork {
  readonly count: number;
  /** The score is the sum of the counts down to this fork. */
  readonly score: number;
  /** Strays are the words that go on by a free letter, which is one that no try has taken from this fork. */
  strays: number;
  freeLetters: number;
}

/** A lead is a fork's beginning with its strays. */
export interface Lead {
  readonly from: string;
  readonly strays: number;
}

/** An exit is a lead with what its strays could score. */
interface Exit extends Lead, Range {}

const NO_WORDS: Range = { least: Number.POSITIVE_INFINITY, most: Number.NEGATIVE_INFINITY };

export function deduce(shown: Shown): Deductions {
  const widths = shown.board.split("/").map((row) => new Set(row).size);
  const forks = forksOf(shown, widths);
  /** This many words fit under a beginning that ends in each row. */
  const capacities = widths.map((_, row) => widths.slice(row + 1).reduce((a, b) => a * b, 1));
  const roomBelow = (row: number): number => capacities[row] ?? 1;

  /** A stray scores most when the other strays share its letters, and least when they fill every other letter. */
  const strayRange = (beginning: string, { score, strays, freeLetters }: Fork): Range => {
    if (strays === 0) return NO_WORDS;
    let [least, most, fewest] = [score, score, strays];
    for (let row = beginning.length; row < widths.length; row++) {
      const otherLetters = (row === beginning.length ? freeLetters : (widths[row] ?? 1)) - 1;
      fewest = Math.max(1, fewest - otherLetters * roomBelow(row));
      least += fewest;
      most += Math.min(strays, roomBelow(row));
    }
    return { least, most };
  };
  const exits = Array.from(forks, ([from, fork]): Exit => {
    const { least, most } = strayRange(from, fork);
    return { from, strays: fork.strays, least, most };
  });

  const outlook = (beginning: string): Outlook => {
    const fork = forks.get(beginning);
    if (fork) {
      const ranges = [
        ...exits.filter(({ from }) => from.startsWith(beginning)),
        ...shown.tries.flatMap(({ word, score }) =>
          word.startsWith(beginning) ? { least: score, most: score } : [],
        ),
      ];
      const least = Math.min(...ranges.map((range) => range.least));
      return {
        known: beginning,
        words: fork.count,
        least,
        most: Math.max(...ranges.map(({ most }) => most)),
      };
    }
    // Forks are listed after their parents, so the last that fits is the longest.
    const { from, strays, least, most } = exits.findLast((exit) => beginning.startsWith(exit.from)) as Exit;
    return { known: from, words: Math.min(strays, roomBelow(beginning.length - 1)), least, most };
  };

  const reaches = ({ least, most }: Range, goal: Goal): boolean =>
    least <= shown[goal] && shown[goal] <= most;
  const [high = 0, low = 0] = GOALS.map((goal) =>
    sum(exits.map((exit) => (reaches(exit, goal) ? exit.strays : 0))),
  );
  return {
    outlook,
    couldReach: (beginning, goal) => reaches(outlook(beginning), goal),
    lead: (goal) =>
      exits.filter((exit) => reaches(exit, goal)).sort((a, b) => b.from.length - a.from.length)[0],
    running: { high, low },
  };
}

function forksOf({ total, tries }: Shown, widths: readonly number[]): Map<string, Fork> {
  const root = { count: total, score: 0, strays: total, freeLetters: widths[0] ?? 0 };
  const forks = new Map<string, Fork>([["", root]]);
  for (const { word, counts } of tries) {
    let parent: Fork = root;
    for (const [row, count] of counts.entries()) {
      const beginning = word.slice(0, row + 1);
      let fork = forks.get(beginning);
      if (!fork) {
        const freeLetters = widths[row + 1] ?? 0;
        fork = { count, score: parent.score + count, strays: freeLetters && count, freeLetters };
        forks.set(beginning, fork);
        parent.strays -= count;
        parent.freeLetters--;
      }
      parent = fork;
    }
  }
  return forks;
}
