import type { VNode } from "preact";
import type { CheatlePuzzle } from "../../../cheatle/puzzle.ts";
import { useApp, useFullApp } from "../../platform/app.ts";
import type { Session } from "../../session/session.ts";
import { Button } from "../../ui/controls.tsx";
import { FeedbackLine } from "../board/feedback.tsx";
import type { LessonProps } from "../game/header.tsx";
import { LessonFrame, useExamples } from "../game/lesson.tsx";
import { cheatleLesson } from "../game/lesson-puzzles.ts";
import { HandDice, WordInHand } from "./dice.tsx";
import { useMoves } from "./moves.ts";
import { HintMeter } from "./play-area.tsx";
import { hintedCells, Slots } from "./slots.tsx";

export function Lesson({ onDone }: LessonProps): VNode {
  const { text } = useFullApp();
  const { language, cheatle } = useExamples();
  return (
    <LessonFrame {...cheatleLesson(text, language, cheatle)} onDone={onDone}>
      {(session) => <SmallGame session={session} />}
    </LessonFrame>
  );
}

function SmallGame({ session }: { session: Session<CheatlePuzzle> }): VNode {
  const { text } = useApp();
  const { language } = useExamples();
  const progress = session.progress.value;
  const moves = useMoves(session, ".lesson");
  return (
    <>
      <Slots progress={progress} onPress={moves.hint} />
      <div class="lesson-board">
        <div class="stage">
          <HandDice moves={moves} language={language} hinted={hintedCells(moves.grid, progress, 0)} />
        </div>
        <div class="stack">
          <HintMeter points={progress.state.hintPoints} />
          <Button label={text.shell.enter} onPress={moves.typing.enter} />
        </div>
      </div>
      <WordInHand moves={moves} language={language} />
      <FeedbackLine feedback={moves.feedback} />
    </>
  );
}
