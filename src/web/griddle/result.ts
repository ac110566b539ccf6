/** A Griddle's result in words. */
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import { GOALS, type GriddleResult, goalsHit, placeOnScale, triesAmong } from "../../griddle/rules.ts";
import { isWin } from "../../play/game.ts";
import { endingText } from "../messages/ending.ts";
import { printStars } from "../messages/locale.ts";

const HEIGHTS = "▁▂▃▄▅▆▇";

export function griddleSummary(
  puzzle: GriddlePuzzle,
  result: GriddleResult,
  found: readonly string[],
): string {
  const text = endingText.griddle;
  if (isWin(result)) return text.won(result.tries);
  const stop = result.tries === puzzle.tries ? text.outOfTries : text.stopped(result.tries);
  return [stop, ...goalsHit(puzzle, found).map(text.foundOne)].join(" ");
}

/** A result as a few lines that give no word away. Each try is a bar as tall as its score, or a goal's arrow. */
export function griddleShareLines(
  puzzle: GriddlePuzzle,
  result: GriddleResult,
  found: readonly string[],
): string[] {
  const marks = triesAmong(puzzle, found).map(({ score }) => {
    if (score === puzzle.high) return "🔺";
    if (score === puzzle.low) return "🔻";
    return HEIGHTS.charAt(Math.floor(placeOnScale(puzzle, score) * HEIGHTS.length));
  });
  const summary = `${printStars(result.stars, GOALS.length)} ${endingText.griddle.shareScore(result.tries, puzzle.tries)}`;
  return marks.length > 0 ? [summary, marks.join(" ")] : [summary];
}
