/** Goes over a game try by try, judging each only by what the player had been shown before it. */
import { deduce, shownBy } from "./deduce.ts";
import type { GriddleWord } from "./puzzle.ts";
import { GOALS, type Goal, type GriddleState, goalsHit, triesAmong } from "./rules.ts";

export interface ReviewedTry extends GriddleWord {
  readonly couldBeHigh: boolean;
  readonly couldBeLow: boolean;
  /**
   * Of the goals not yet hit: a `shot` was at one that the counts pointed to, a `probe` could have hit one but
   * had little to go on, and `ruled-out` could hit none.
   */
  readonly verdict: "shot" | "probe" | "ruled-out";
  /** The try was a shot at these goals. */
  readonly aims: readonly Goal[];
  /** The try was the first to hit these goals. */
  readonly hits: readonly Goal[];
  /** Earlier tries had shown this many of its counts, from the top, and it revealed the rest. */
  readonly known: number;
  /** Earlier tries had put these bounds on its score. */
  readonly least: number;
  readonly most: number;
  /** For each goal not yet hit, this counts the untried words that were not ruled out, before the try and after it. */
  readonly running: readonly { readonly goal: Goal; readonly before: number; readonly after: number }[];
}

export interface GriddleReview {
  readonly game: "griddle";
  readonly tries: readonly ReviewedTry[];
}

export function reviewGriddle({ puzzle, found }: GriddleState): GriddleReview {
  const all = triesAmong(puzzle, found);
  const tries = all.map((entry, turn): ReviewedTry => {
    const { word, score } = entry;
    const before = deduce(shownBy(puzzle, all.slice(0, turn)));
    const after = deduce(shownBy(puzzle, all.slice(0, turn + 1)));
    const won = goalsHit(puzzle, found.slice(0, found.indexOf(word)));
    const open = GOALS.filter((goal) => !won.includes(goal));
    const possible = open.filter((goal) => before.couldReach(word, goal));
    const { known, least, most } = before.outlook(word);
    // The counts point to a goal down a branch that they have left open, or by ruling out half of the grid.
    const aims = possible.filter((goal) => known !== "" || before.running[goal] <= puzzle.words.length / 2);
    return {
      ...entry,
      couldBeHigh: before.couldReach(word, "high"),
      couldBeLow: before.couldReach(word, "low"),
      verdict: aims.length > 0 ? "shot" : possible.length > 0 ? "probe" : "ruled-out",
      aims,
      hits: open.filter((goal) => puzzle[goal] === score),
      known: known.length,
      least,
      most,
      running: open.map((goal) => ({ goal, before: before.running[goal], after: after.running[goal] })),
    };
  });
  return { game: "griddle", tries };
}
