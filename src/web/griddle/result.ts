/** A Griddle's result in words. */
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import {
  GOALS,
  type Goal,
  type GriddleResult,
  goalsHit,
  placeOnScale,
  triesAmong,
} from "../../griddle/rules.ts";
import { isWin } from "../../play/game.ts";
import { endingText } from "../messages/ending.ts";
import { printStars } from "../messages/locale.ts";

/** The squares between the lowest score and the highest. */
const TRACK_LENGTH = 5;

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

/**
 * A result as a few lines that give no word away. Each try is a row that shows where it landed between two targets,
 * the lowest score and the highest. A target that is hit turns into a star. All are emoji, so the rows line up.
 */
export function griddleShareLines(
  puzzle: GriddlePuzzle,
  result: GriddleResult,
  found: readonly string[],
): string[] {
  const { shareOutcomes, shareScore, shareHit } = endingText.griddle;
  const rows = triesAmong(puzzle, found).map(({ word, score }) => {
    const hits = goalsHit(puzzle, [word]);
    const soFar = goalsHit(puzzle, found.slice(0, found.indexOf(word) + 1));
    const end = (goal: Goal): string => (soFar.includes(goal) ? "⭐" : "🎯");
    const landed = hits.length > 0 ? -1 : Math.floor(placeOnScale(puzzle, score) * TRACK_LENGTH);
    const track = Array.from({ length: TRACK_LENGTH }, (_, place) => (place === landed ? "🟩" : "⬜"));
    return [end("low") + track.join("") + end("high"), ...hits.map(shareHit)].join(" ");
  });
  const summary = shareScore(shareOutcomes[result.stars] ?? "", result.tries, puzzle.tries);
  return [`${printStars(result.stars, GOALS.length)} ${summary}`, ...rows];
}
