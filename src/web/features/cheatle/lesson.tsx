/** Cheatle's lesson asks for two words and a hint, a step at a time. */
import "./lesson.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { hasQuTile } from "../../../cheatle/tiles.ts";
import { useApp, useFullApp } from "../../platform/app.ts";
import { wordsFound } from "../../session/saved-game.ts";
import { Button } from "../../ui/controls.tsx";
import { FeedbackLine } from "../board/feedback.tsx";
import type { LessonProps } from "../game/header.tsx";
import { LessonLanguage } from "../game/lesson-language.tsx";
import { AllRules } from "../game/rules.tsx";
import { openLesson } from "../puzzles/open-session.ts";
import { HandDice, WordInHand } from "./dice.tsx";
import { EXAMPLES, type Example, puzzleOf } from "./lesson-example.ts";
import { useMoves } from "./moves.ts";
import { HintMeter } from "./play-area.tsx";
import { hintedCells, Slots } from "./slots.tsx";

export function Lesson({ onDone }: LessonProps): VNode {
  const { text, dictionary } = useFullApp();
  const { rules, quTile } = text.lessons.cheatle;
  return (
    <>
      <LessonLanguage examples={EXAMPLES}>
        <Steps onDone={onDone} />
      </LessonLanguage>
      <AllRules
        rules={hasQuTile(dictionary.language) ? [`${rules[0]} ${quTile}`, ...rules.slice(1)] : rules}
      />
    </>
  );
}

function Steps({ onDone }: LessonProps): VNode {
  const { text } = useFullApp();
  const { language, capitals } = useApp().dictionary;
  const example = EXAMPLES[language.code] as Example;
  const { first, top, more } = example;
  const session = useMemo(() => openLesson(puzzleOf(example, language)), []);
  const progress = session.progress.value;
  const moves = useMoves(session, ".lesson");
  // A step ends when its first word is found. All of its words are then played, in case it was skipped.
  const steps = [
    { task: text.lessons.cheatle.link(capitals(first)), words: [first] },
    { task: text.lessons.cheatle.score(capitals(top)), words: [top, ...more] },
    { task: text.lessons.cheatle.hint, words: [] },
  ];
  const reached = useSignal(0);
  const step = reached.value;
  const { task, words = [] } = steps[step] ?? {};
  const isLast = step === steps.length - 1;
  const next = (): void => {
    reached.value = step + 1;
    for (const word of words) session.act({ word });
  };
  if (wordsFound(progress).includes(words[0] ?? "")) queueMicrotask(next);

  return (
    <div class="lesson">
      <p class="lesson-text" aria-live="polite">
        <b>{`${text.lessons.step(step + 1, steps.length)}. `}</b>
        <span>{task}</span>
      </p>
      <Slots progress={progress} onPress={moves.hint} />
      <div class="lesson-board">
        <div class="stage">
          <HandDice moves={moves} hinted={hintedCells(moves.grid, progress, 0)} />
        </div>
        <div class="stack">
          <HintMeter points={progress.state.hintPoints} />
          <Button label={text.shell.enter} onPress={moves.typing.enter} />
        </div>
      </div>
      <WordInHand moves={moves} />
      {/* The reply is in the footer, which stays in view however short the screen. */}
      <div class="lesson-foot">
        <FeedbackLine feedback={moves.feedback} />
        <button type="button" class="button primary" onClick={isLast ? onDone : next}>
          {isLast ? text.lessons.done : text.lessons.next}
        </button>
      </div>
    </div>
  );
}
