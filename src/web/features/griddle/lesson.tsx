import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GriddlePuzzle } from "../../../griddle/puzzle.ts";
import { useFullApp } from "../../platform/app.ts";
import { wordsFound } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import type { LessonProps } from "../game/header.tsx";
import { LessonFrame, useExamples } from "../game/lesson.tsx";
import { griddleLesson } from "../game/lesson-puzzles.ts";
import { useMoves } from "./moves.ts";
import { textOf } from "./picks.ts";
import { GridAndEntry } from "./play-area.tsx";

export function Lesson({ onDone }: LessonProps): VNode {
  const { text } = useFullApp();
  return (
    <LessonFrame {...griddleLesson(text, useExamples().griddle)} onDone={onDone}>
      {(session) => <SmallGame session={session} />}
    </LessonFrame>
  );
}

function SmallGame({ session }: { session: Session<GriddlePuzzle> }): VNode {
  const { text } = useFullApp();
  const { language } = useExamples();
  const moves = useMoves(session);
  // A step that is skipped has its word played for the learner, who should see it.
  const last = wordsFound(session.progress.value).at(-1);
  useLayoutEffect(() => void (last && moves.recall(last)), [last]);
  const mine = textOf(moves.picks.value);
  const sharedWithMine = (word: string): number =>
    [...word, ""].findIndex((letter, row) => letter !== mine[row]);
  return (
    <>
      <p class="lesson-words">
        <span class="muted">{text.lessons.griddle.wordsAre}</span>
        {session.puzzle.words.map(({ word }) => (
          <span key={word} translate={false}>
            <b>{word.slice(0, sharedWithMine(word))}</b>
            <span>{word.slice(sharedWithMine(word))}</span>
          </span>
        ))}
      </p>
      <GridAndEntry session={session} moves={moves} language={language} />
    </>
  );
}
