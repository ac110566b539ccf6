/** After a Griddle, and for a grid that is only solved, the grid stays and traces whichever word is chosen. */
import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { gridFromPrinted } from "../../../core/grid.ts";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { GOALS, type Goal, type GriddleResult, goalsHit, triesAmong } from "../../../griddle/rules.ts";
import { isWin } from "../../../play/game.ts";
import { capital } from "../../messages/formats.ts";
import { useFullApp } from "../../platform/app.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import { EndingFrame, SolvedFrame } from "../ending/frame.tsx";
import { WhenSeen } from "../ending/when-seen.tsx";
import { WordCard } from "../ending/words.tsx";
import { withOthers } from "../standings/others.tsx";
import { useOutbox } from "../standings/posting.ts";
import { TreeGrid } from "./grid.tsx";
import { picksOf } from "./picks.ts";
import { againstPar, griddleShareLines, griddleSummary } from "./result.ts";
import { GriddleReview } from "./review.tsx";
import { Scale } from "./scale.tsx";
import { Tries } from "./tries.tsx";
import { WordTree } from "./word-tree.tsx";

interface EndingProps {
  readonly session: Session<GriddlePuzzle>;
  onKeepLooking(): void;
}

export function Ending({ session, onKeepLooking }: EndingProps): VNode {
  const app = useFullApp();
  const { text, settings } = app;
  const { puzzle } = session;
  const progress = session.progress.value;
  const { state, extra, revealed } = progress;
  const result = progress.result as GriddleResult;
  useLayoutEffect(() => void (isWin(result) && settings.markLearned("leads")), []);
  const found = wordsFound(progress);
  const toPar = againstPar(text, puzzle, result);
  const bonus = result.words - result.tries;
  const chosen = useSignal(triesAmong(puzzle, state.found).at(-1)?.word ?? "");
  const choose = (word: string = chosen.value): void => {
    chosen.value = word;
  };
  const showGoal = (goal: Goal): void =>
    choose(
      [...triesAmong(puzzle, found), ...(revealed ? puzzle.words : [])].find(
        ({ score }) => score === puzzle[goal],
      )?.word,
    );
  const missed = GOALS.find(
    (goal) => !triesAmong(puzzle, state.found).some(({ score }) => score === puzzle[goal]),
  );

  return (
    <EndingFrame
      session={session}
      headline={
        toPar && result.tries <= Number(puzzle.par)
          ? capital(toPar)
          : (text.ending.griddle.headlines[result.stars] ?? "")
      }
      summary={griddleSummary(app, puzzle, result, state.found)}
      goals={GOALS.length}
      figures={[
        [text.ending.griddle.tries, text.ending.griddle.outOf(result.tries, puzzle.tries)],
        ...(puzzle.par && !toPar ? [[text.ending.griddle.par, puzzle.par] as const] : []),
        ...(bonus > 0 ? [[text.ending.griddle.bonusWords, bonus] as const] : []),
      ]}
      shareLines={griddleShareLines(text, puzzle, result, state.found)}
      goalName={(goal) => text.ending.griddle.goalName(goal as Goal)}
      keepLabel={text.ending.griddle.keepLooking}
      onKeep={onKeepLooking}
      onAnswers={() => showGoal(missed ?? "high")}
      board={<Board puzzle={puzzle} found={found} chosen={chosen} />}
      goalList={<Scale progress={progress} onPress={showGoal} />}
      card={<Card puzzle={puzzle} chosen={chosen} />}
      review={
        <>
          <WhenSeen>
            <GriddleReview progress={progress} onPoint={choose} />
          </WhenSeen>
          {found.length > 0 && <h2>{text.coach.griddle.yourWords}</h2>}
          {found.length > 0 && <Tries progress={progress} onPress={choose} />}
        </>
      }
      answers={<WordTree puzzle={puzzle} finds={{ found: state.found, later: extra }} chosen={chosen} />}
    />
  );
}

export function Solved({ puzzle }: { puzzle: GriddlePuzzle }): VNode {
  const shown = { puzzle, chosen: useSignal(puzzle.words[0]?.word ?? "") };
  return (
    <SolvedFrame
      board={<Board {...shown} found={[]} />}
      card={<Card {...shown} />}
      answers={<WordTree {...shown} />}
    />
  );
}

interface ChosenProps {
  readonly puzzle: GriddlePuzzle;
  readonly chosen: Signal<string>;
}

function Board({ puzzle, found, chosen }: ChosenProps & { found: readonly string[] }): VNode {
  const grid = gridFromPrinted(puzzle.board);
  return (
    <TreeGrid
      grid={grid}
      tries={triesAmong(puzzle, [...found, chosen.value])}
      picks={picksOf(grid, chosen.value)}
      isStar={goalsHit(puzzle, [chosen.value]).length > 0}
    />
  );
}

function Card({ puzzle, chosen: { value: word } }: ChosenProps): VNode | null {
  const app = useFullApp();
  const { text } = app;
  const outbox = useOutbox();
  const [entry] = triesAmong(puzzle, [word]);
  const worth = entry ? `${entry.counts.join(" + ")} = ${entry.score}` : text.griddle.bonus;
  return word ? <WordCard word={word} note={withOthers(app, outbox, worth, puzzle, word)} /> : null;
}
