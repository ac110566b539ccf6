/** The coach reviews a Griddle try by try. */
import "../ending/review.css";
import "./review.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { type ReviewedTry, reviewGriddle } from "../../../griddle/review.ts";
import { GOALS, type GriddleResult, type GriddleState } from "../../../griddle/rules.ts";
import { useFullApp } from "../../platform/app.ts";
import { hasMoreToFind, type Progress } from "../../session/saved-game.ts";
import { ICONS, Icon } from "../../ui/controls.tsx";
import { foundByOthers } from "../standings/others.tsx";
import { useOutbox } from "../standings/posting.ts";
import { Sum } from "./grid.tsx";
import { aboutGame, aboutTry, isReasoned } from "./remarks.ts";
import { againstPar } from "./result.ts";

const VERDICT_ICONS: Readonly<Record<ReviewedTry["verdict"], string>> = {
  shot: "M12 3a9 9 0 100 18 9 9 0 000-18M12 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7",
  probe: "M10.5 3.5a7 7 0 100 14 7 7 0 000-14M15.5 15.5L21 21",
  "ruled-out": "M12 3a9 9 0 100 18 9 9 0 000-18M5.6 18.4L18.4 5.6",
};

interface Props {
  readonly progress: Progress<GriddleState>;
  /** This is told of the word under the mouse, so that the grid can trace it. */
  onPoint(word: string): void;
}

export function GriddleReview({ progress, onPoint }: Props): VNode {
  const { text, settings } = useFullApp();
  const { state } = progress;
  const { puzzle } = state;
  const result = progress.result as GriddleResult;
  const { tries } = useMemo(() => reviewGriddle(state), [state]);
  if (tries.length === 0) return <p>{result.tries ? text.coach.logShed : text.coach.griddle.noTries}</p>;
  const toPar = againstPar(text, puzzle, result);
  const wasted = tries.filter(({ verdict }) => verdict === "ruled-out").length;
  const missed = GOALS.filter((goal) => !tries.some(({ hits }) => hits.includes(goal)));
  // The first try could be anything, so it says nothing of what the player was after.
  const later = tries.slice(1).map(({ couldBeHigh: high, couldBeLow: low }) => ({ high, low }));
  const neglected = later.length > 1 && missed.find((goal) => !later.some((could) => could[goal]));
  return (
    <>
      <section class="tip">
        <h2>{aboutGame(text, tries)}</h2>
        {puzzle.par && (
          <p>{`${toPar ? text.coach.griddle.toPar(result.tries, toPar) : ""} ${text.ending.griddle.parMeans(puzzle.par)}`}</p>
        )}
        {wasted > 1 && !neglected && (
          <p>{`${text.coach.griddle.wasted(wasted)} ${settings.value.marks ? text.coach.griddle.marksAreOn : text.coach.griddle.marksAreOff}`}</p>
        )}
        {neglected && <p>{text.coach.griddle.neverTried[neglected]}</p>}
        {hasMoreToFind(progress) && <p>{text.coach.griddle.nudgeOffer}</p>}
      </section>
      <section>
        <h2>{text.ending.griddle.yourTries}</h2>
        <ol class="reviewed-tries">
          {tries.map((attempt, turn) => (
            <li key={attempt.word} class="coach-card" onPointerEnter={() => onPoint(attempt.word)}>
              <Try puzzle={puzzle} attempt={attempt} turn={turn} />
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}

function Try({
  puzzle,
  attempt,
  turn,
}: {
  puzzle: GriddlePuzzle;
  attempt: ReviewedTry;
  turn: number;
}): VNode {
  const app = useFullApp();
  const { text, dictionary } = app;
  const outbox = useOutbox();
  const { word, verdict, hits } = attempt;
  const running = verdict === "ruled-out" ? [] : attempt.running.filter(({ goal }) => !hits.includes(goal));
  const total = puzzle.words.length;
  const others = foundByOthers(app, outbox, puzzle, word);
  const star =
    hits.length > 0 && (isReasoned(attempt) ? text.coach.griddle.wellReasoned : text.coach.griddle.luckyFind);
  return (
    <>
      <div class="try-head">
        <h3 {...dictionary.wordProps}>{dictionary.written(word)}</h3>
        <span class={`verdict is-${star ? "star" : verdict}`}>
          <Icon path={star ? ICONS.star : VERDICT_ICONS[verdict]} />
          <span>{star || text.coach.griddle.verdicts[verdict]}</span>
        </span>
      </div>
      <Sum word={word} rows={word.length} tries={[attempt]} />
      <p>{aboutTry({ text, dictionary }, attempt, turn)}</p>
      {running.length > 0 && (
        <dl class="running">
          {running.map(({ goal, before, after }) => (
            <div key={goal}>
              <dt>{text.coach.griddle.running(goal)}</dt>
              <dd style={{ "--before": before / total, "--after": after / total }}>
                <span>{text.coach.griddle.words(after)}</span>
              </dd>
            </div>
          ))}
        </dl>
      )}
      {others && <small>{others}</small>}
    </>
  );
}
