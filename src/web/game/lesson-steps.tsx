import "./lesson.css";
import type { ComponentChildren, VNode } from "preact";

interface Props {
  readonly step: number;
  readonly steps: readonly string[];
  readonly children: ComponentChildren;
  onNext(): void;
  onDone(): void;
}

/** The frame of a how-to-play: one sentence, the live board, and a way on. */
export function LessonSteps({ step, steps, children, onNext, onDone }: Props): VNode {
  const last = step === steps.length - 1;
  return (
    <div class="lesson">
      <p class="lesson-text" aria-live="polite">
        {steps[step]}
      </p>
      {children}
      <div class="lesson-foot">
        <span class="muted">{`Step ${step + 1} of ${steps.length}`}</span>
        <button type="button" class="button primary" onClick={last ? onDone : onNext}>
          {last ? "Got it" : "Next"}
        </button>
      </div>
    </div>
  );
}
