/** What the second simulated player makes of a calendar's puzzles. */
import { sum } from "../core/numbers.ts";
import { seededRandom } from "../core/random.ts";
import type { Daily } from "../index.ts";
import { sizeOfDaily, weekdayFromSunday } from "./calendar-twin.ts";
import { starsInCheatle } from "./second-player/cheatle.ts";
import { winsGriddleByAnyWords, winsGriddleByReasoning } from "./second-player/griddle.ts";
import type { Ease } from "./second-player/recall.ts";

/** Each figure is played out only when it is asked for, since the games are slow. */
export interface Opinion {
  /** Gives the mean stars in Cheatle, from Monday to Saturday. */
  stars(): number[];
  /** These give the shares of the featured Griddles that were won. */
  byReasoning(): number;
  withMarksOff(): number;
  byAnyWords(): number;
  smallestByAnyWords(): number;
}

export function secondOpinion(dailies: readonly Daily[], ease: Ease, gamesEach: number): Opinion {
  const random = seededRandom("second opinion");
  const mean = <Of>(puzzles: readonly Of[], game: (puzzle: Of) => number | boolean): number =>
    sum(puzzles.flatMap((puzzle) => Array.from({ length: gamesEach }, () => Number(game(puzzle))))) /
    (gamesEach * puzzles.length);
  const cheatles = dailies.filter((daily) => daily.game === "cheatle");
  const griddles = dailies.filter((daily) => daily.game === "griddle");
  const featured = griddles.filter((daily) => daily.featured);
  return {
    stars: () =>
      [1, 2, 3, 4, 5, 6].map((weekday) =>
        mean(
          cheatles.filter((daily) => weekdayFromSunday(daily) === weekday),
          (daily) => starsInCheatle(daily, ease, random),
        ),
      ),
    byReasoning: () => mean(featured, (daily) => winsGriddleByReasoning(daily, ease, random, true)),
    withMarksOff: () => mean(featured, (daily) => winsGriddleByReasoning(daily, ease, random, false)),
    byAnyWords: () => mean(featured, (daily) => winsGriddleByAnyWords(daily, ease, random)),
    smallestByAnyWords: () =>
      mean(
        griddles.filter((daily) => sizeOfDaily(daily) === 3),
        (daily) => winsGriddleByAnyWords(daily, ease, random),
      ),
  };
}
