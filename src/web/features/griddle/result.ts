/** These functions put a Griddle's result into words. */
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import {
  GOALS,
  type Goal,
  type GriddleResult,
  goalsHit,
  placeOnScale,
  triesAmong,
} from "../../../griddle/rules.ts";
import { isWin, overPar } from "../../../play/game.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { printStars } from "../../messages/later-formats.ts";
import type { FullApp } from "../../platform/app.ts";

/** A row of shared text has this many squares between the lowest score and the highest. */
const TRACK_LENGTH = 5;

export function againstPar(
  text: Catalogue,
  { par }: GriddlePuzzle,
  result: GriddleResult,
): string | undefined {
  const over = overPar(result, par);
  return over === undefined ? undefined : text.ending.griddle.againstPar(over);
}

export function griddleSummary(
  { text, dictionary }: FullApp,
  puzzle: GriddlePuzzle,
  result: GriddleResult,
  found: readonly string[],
): string {
  const names = GOALS.flatMap((goal) => found.find((word) => goalsHit(puzzle, [word]).includes(goal)) ?? []);
  const { won, parMeans } = text.ending.griddle;
  if (isWin(result))
    return [
      won(
        [...new Set(names)].map((word) => dictionary.named(word)),
        result.tries,
      ),
      puzzle.par && parMeans(puzzle.par),
    ]
      .filter(Boolean)
      .join(" ");
  const stop =
    result.tries === puzzle.tries
      ? text.ending.griddle.outOfTries
      : text.ending.griddle.stopped(result.tries);
  return [stop, ...goalsHit(puzzle, found).map(text.ending.griddle.foundOne)].join(" ");
}

/**
 * Writes a result as a few lines that give no word away. Each try is a row that shows where it landed between two targets,
 * the lowest score and the highest. A target that is hit turns into a star. All are emoji, so the rows line up.
 */
export function griddleShareLines(
  text: Catalogue,
  puzzle: GriddlePuzzle,
  result: GriddleResult,
  found: readonly string[],
): string[] {
  const { shareOutcomes, shareScore, shareHit, gaveUp } = text.ending.griddle;
  const rows = triesAmong(puzzle, found).map(({ word, score }) => {
    const hits = goalsHit(puzzle, [word]);
    const soFar = goalsHit(puzzle, found.slice(0, found.indexOf(word) + 1));
    const end = (goal: Goal): string => (soFar.includes(goal) ? "⭐" : "🎯");
    const landed = hits.length > 0 ? -1 : Math.floor(placeOnScale(puzzle, score) * TRACK_LENGTH);
    const track = Array.from({ length: TRACK_LENGTH }, (_, place) => (place === landed ? "🟩" : "⬜"));
    return [end("low") + track.join("") + end("high"), ...hits.map(shareHit)].join(" ");
  });
  const summary = [
    result.tries > 0 ? shareScore(shareOutcomes[result.stars] ?? "", result.tries, puzzle.tries) : gaveUp,
    againstPar(text, puzzle, result) ?? (puzzle.par && text.griddle.par(puzzle.par)),
  ];
  return [`${printStars(result.stars, GOALS.length)} ${summary.filter(Boolean).join(" · ")}`, ...rows];
}
