import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { gridFromPrinted } from "../../core/grid.ts";
import { scoreWords } from "../../griddle/solve.ts";
import { FeedbackLine, useFeedback } from "../game/feedback.tsx";
import type { LessonProps } from "../game/help.tsx";
import { LessonSteps } from "../game/lesson-steps.tsx";
import { CountedGrid } from "./counted-grid.tsx";
import { Entry } from "./entry.tsx";
import { sumOf } from "./messages.ts";
import { usePicks } from "./use-picks.ts";

const GRID = gridFromPrinted("cd/ao/tr");
const WORDS = scoreWords(["car", "cat", "cot", "dot"]);

const STEPS = [
  "Pick one letter from each row to spell a word. Tap C, A and T, then Enter.",
  "Each row counts the grid's common words that start as yours does. A crowded start scores high. Now try DOT.",
  "A lonely start scores low. In the game the words are hidden: use the counts to find the highest and the lowest before your tries run out.",
];

export function Lesson({ onDone }: LessonProps): VNode {
  const step = useSignal(0);
  const tries = useSignal<typeof WORDS>([]);
  const feedback = useFeedback();
  const controls = usePicks(GRID, feedback, (word) => {
    const entry = WORDS.find((candidate) => candidate.word === word);
    if (!entry) return feedback.say(`${word.toUpperCase()} is not a common word, so it costs no try.`, "bad");
    tries.value = [...tries.value, entry];
    feedback.say(sumOf(entry), "good");
    if (step.value === 0 || (step.value === 1 && entry === WORDS.at(-1))) step.value++;
  });
  const { text } = controls.typing;
  const sharedWithMine = (word: string): number =>
    [...word, ""].findIndex((letter, row) => letter !== text[row]);

  return (
    <LessonSteps step={step.value} steps={STEPS} onNext={() => step.value++} onDone={onDone}>
      <CountedGrid grid={GRID} tries={tries.value} controls={controls} />
      <p class="lesson-words">
        <span class="muted">This grid's words:</span>
        {WORDS.map(({ word }) => (
          <span key={word}>
            <b>{word.slice(0, sharedWithMine(word))}</b>
            {word.slice(sharedWithMine(word))}
          </span>
        ))}
      </p>
      <Entry typing={controls.typing} />
      <FeedbackLine feedback={feedback} />
    </LessonSteps>
  );
}
