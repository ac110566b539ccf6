import type { VNode } from "preact";
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import type { LessonProps } from "../game/header.tsx";
import { LessonFrame } from "../game/lesson.tsx";
import { griddleLesson } from "../game/lesson-puzzles.ts";
import { lessonText } from "../messages/lessons.ts";
import type { Session } from "../session/session.ts";
import { useMoves } from "./moves.ts";
import { GridAndEntry } from "./play-area.tsx";

export function Lesson({ onDone }: LessonProps): VNode {
  const { steps, played } = lessonText.griddle;
  return (
    <LessonFrame puzzle={griddleLesson()} steps={steps} played={played} onDone={onDone}>
      {(session) => <SmallGame session={session} />}
    </LessonFrame>
  );
}

function SmallGame({ session }: { session: Session<GriddlePuzzle> }): VNode {
  const moves = useMoves(session);
  const { text } = moves.typing;
  const sharedWithMine = (word: string): number =>
    [...word, ""].findIndex((letter, row) => letter !== text[row]);
  return (
    <>
      <p class="lesson-words">
        <span class="muted">{lessonText.griddle.wordsAre}</span>
        {session.puzzle.words.map(({ word }) => (
          <span key={word} translate={false}>
            <b>{word.slice(0, sharedWithMine(word))}</b>
            <span>{word.slice(sharedWithMine(word))}</span>
          </span>
        ))}
      </p>
      <GridAndEntry session={session} moves={moves} />
    </>
  );
}
