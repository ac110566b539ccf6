import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { HINT_COST } from "../../cheatle/rules.ts";
import { findPath, wordValue } from "../../cheatle/tiles.ts";
import { gridFromPrinted } from "../../core/grid.ts";
import { FeedbackLine, useFeedback } from "../game/feedback.tsx";
import type { LessonProps } from "../game/help.tsx";
import { LessonSteps } from "../game/lesson-steps.tsx";
import { language } from "../host/config.ts";
import { HandDice } from "./dice.tsx";
import { Slots } from "./slots.tsx";
import { useHand } from "./use-hand.ts";
import { WordInHand } from "./word-in-hand.tsx";

const GRID = gridFromPrinted("cat/pme");
/** The word that each step asks for. The last is the hidden one. */
const WORDS = ["cat", "camp", "tame"] as const;
const TOP = WORDS.slice(1);

const STEPS = [
  "Link touching tiles to make a word, diagonals too. Drag, tap or type CAT.",
  "A word scores the sum of its tiles. You have ten minutes to find the five top words. Try CAMP.",
  `Every ${HINT_COST} letters that you find earn a hint. Press the blank word to uncover its next tile.`,
];

export function Lesson({ onDone }: LessonProps): VNode {
  const step = useSignal(0);
  const uncovered = useSignal(0);
  const found = useSignal<readonly string[]>([]);
  const feedback = useFeedback();
  const hidden = WORDS[2];
  const lastStep = step.value === STEPS.length - 1;

  const controls = useHand(GRID, feedback, (word) => {
    const wanted = WORDS[step.value] ?? hidden;
    if (word !== wanted)
      return feedback.say(lastStep ? "Not that one: try a hint" : `Try ${wanted.toUpperCase()}`);
    feedback.say(
      `${word.toUpperCase()}: ${[...word].map((tile) => wordValue(language, tile)).join(" + ")} = ${wordValue(language, word)} points`,
      "good",
    );
    found.value = [...found.value, word];
    if (!lastStep) step.value++;
  });

  const hint = (index: number): void => {
    if (!lastStep || TOP[index] !== hidden || uncovered.value === hidden.length) return;
    feedback.say(`That word begins ${hidden.slice(0, ++uncovered.value).toUpperCase()}`, "good");
  };

  return (
    <LessonSteps step={step.value} steps={STEPS} onNext={() => step.value++} onDone={onDone}>
      <Slots
        top={TOP}
        found={lastStep ? [...found.value, WORDS[1]] : found.value}
        uncovered={[0, uncovered.value]}
        hintReady={lastStep}
        onPress={hint}
      />
      <div class="lesson-word">
        <WordInHand controls={controls} />
        <button type="button" class="button" onClick={controls.typing.enter}>
          Enter
        </button>
      </div>
      <HandDice
        grid={GRID}
        controls={controls}
        hinted={[findPath(GRID, hidden)?.slice(0, uncovered.value) ?? []]}
      />
      <FeedbackLine feedback={feedback} />
    </LessonSteps>
  );
}
