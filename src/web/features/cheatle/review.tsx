/** The coach reviews a Cheatle with a tip, near misses, a timeline and maps of the tiles. */
import "../ending/review.css";
import "./review.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { showsPoints } from "../../../cheatle/puzzle.ts";
import { reviewCheatle } from "../../../cheatle/review.ts";
import type { CheatleState } from "../../../cheatle/rules.ts";
import { gridFromPrinted } from "../../../core/grid.ts";
import { isWin } from "../../../play/game.ts";
import { useFullApp } from "../../platform/app.ts";
import type { Progress } from "../../session/saved-game.ts";
import { NearMisses } from "./near-misses.tsx";
import { TileMaps } from "./tile-maps.tsx";
import { Timeline } from "./timeline.tsx";

/** A map of fewer top words would be too near to an anagram of one. */
const FEWEST_WORDS_IN_A_MAP = 3;

interface Props {
  readonly progress: Progress<CheatleState>;
  onPoint(word: string): void;
}

export function CheatleReview({ progress, onPoint }: Props): VNode | null {
  const { text, dictionary } = useFullApp();
  const { state, result, revealed } = progress;
  const { puzzle, found } = state;
  const review = useMemo(() => reviewCheatle(state), [state]);
  if (found.length === 0) return <p>{result?.words ? text.coach.logShed : text.coach.cheatle.noWords}</p>;
  // The coach speaks of points.
  if (!showsPoints(puzzle)) return null;
  const { tip } = review;
  const won = result !== undefined && isWin(result);
  const mapped = !won && (revealed || puzzle.top.length >= FEWEST_WORDS_IN_A_MAP);
  return (
    <>
      {won && (
        <section class="tip">
          <h2>{text.coach.cheatle.perfect}</h2>
        </section>
      )}
      {tip && (
        <section class="tip">
          <h2>{text.coach.cheatle.tip}</h2>
          <p>{text.coach.cheatle.tips[tip.kind](tip as never, dictionary.capitals)}</p>
        </section>
      )}
      <NearMisses misses={review.nearMisses} progress={progress} onPoint={onPoint} />
      <Timeline state={state} review={review} />
      {mapped && <TileMaps grid={gridFromPrinted(puzzle.board)} tiles={review.tiles} />}
    </>
  );
}
