import type { VNode } from "preact";
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { FeedbackLine } from "../game/feedback.tsx";
import type { LessonProps } from "../game/header.tsx";
import { LessonFrame, lessonLanguage } from "../game/lesson.tsx";
import { cheatleLesson } from "../game/lesson-puzzles.ts";
import { shellText } from "../messages/shell.ts";
import type { Session } from "../session/session.ts";
import { Button } from "../shell/controls.tsx";
import { HandDice, WordInHand } from "./dice.tsx";
import { useMoves } from "./moves.ts";
import { HintMeter } from "./play-area.tsx";
import { hintedCells, Slots } from "./slots.tsx";

export function Lesson({ onDone }: LessonProps): VNode {
  return (
    <LessonFrame {...cheatleLesson(lessonLanguage())} onDone={onDone}>
      {(session) => <SmallGame session={session} />}
    </LessonFrame>
  );
}

function SmallGame({ session }: { session: Session<CheatlePuzzle> }): VNode {
  const progress = session.progress.value;
  const moves = useMoves(session, ".lesson");
  return (
    <>
      <Slots progress={progress} onPress={moves.hint} />
      <div class="lesson-board">
        <div class="stage">
          <HandDice moves={moves} language={lessonLanguage()} hinted={hintedCells(moves.grid, progress, 0)} />
        </div>
        <div class="stack">
          <HintMeter points={progress.state.hintPoints} />
          <Button label={shellText.enter} onPress={moves.typing.enter} />
        </div>
      </div>
      <WordInHand moves={moves} language={lessonLanguage()} />
      <FeedbackLine feedback={moves.feedback} />
    </>
  );
}
