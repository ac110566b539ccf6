import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import { GOALS, type GriddleResult, placeOnScale, triesAmong } from "../../griddle/rules.ts";
import { printStars } from "../messages/format.ts";

const HEIGHTS = "▁▂▃▄▅▆▇";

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
  const summary = `${printStars(result.stars, GOALS.length)} in ${result.tries} of ${puzzle.tries} tries`;
  return marks.length > 0 ? [summary, marks.join(" ")] : [summary];
}
