/** An order is one search of the planner's. It is plain data, so that any thread can do it. */
import { solveCheatle } from "../../cheatle/solve.ts";
import { searchForTheme } from "../../cheatle/theme.ts";
import { InputError } from "../../core/input-error.ts";
import type { Wishes } from "../../languages/promises.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { type Line, lineOf } from "../calendar.ts";
import { dealAsWished } from "../deal.ts";
import type { DailyId } from "../puzzle.ts";
import type { ThemeList } from "./themes.ts";

export interface Order {
  readonly id: DailyId;
  readonly seed: string;
  readonly wishes: Wishes;
  /** `fewest` is how many of the top words must be on the theme. */
  readonly theme?: (ThemeList & { readonly fewest: number }) | undefined;
}

/** A search gives the line that it found or, in `lacks`, what its best puzzle lacked. */
export interface Filled {
  readonly id: DailyId;
  readonly line?: Line;
  readonly lacks?: string;
  /** This is the line of that best puzzle, which a host's own list may have to make do with. */
  readonly best?: Line;
}

export function fillOrder(lexicon: Lexicon, { id, seed, wishes, theme }: Order): Filled {
  if (!theme) {
    try {
      const line = lineOf(id.day, dealAsWished(lexicon, id, seed, wishes));
      return line.unkept ? { id, lacks: line.unkept.join("; "), best: line } : { id, line };
    } catch (error) {
      if (error instanceof InputError) return { id, lacks: "any puzzle at all" };
      throw error;
    }
  }
  const { title, words, fewest } = theme;
  const grid = searchForTheme(lexicon, words, fewest, seed, wishes);
  if (!grid) return { id, lacks: `${fewest} top words of the theme "${title}"` };
  const puzzle = solveCheatle(lexicon, grid);
  return {
    id,
    line: lineOf(id.day, {
      ...puzzle,
      theme: { title, words: puzzle.top.filter((word) => words.includes(word)) },
    }),
  };
}
