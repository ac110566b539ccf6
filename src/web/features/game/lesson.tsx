/** A how-to-play is a real game on a small board, a step at a time, which is never saved. */
import "./lesson.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { FIRST_DAY } from "../../../core/day.ts";
import { ENGLISH } from "../../../languages/en/tiles.ts";
import type { Language } from "../../../lexicon/language.ts";
import type { Puzzle } from "../../../play/game.ts";
import { memoryStore } from "../../../saves/collection.ts";
import { useApp, useFullApp } from "../../platform/app.ts";
import { type Session, SoloSession } from "../../session/session.ts";
import type { LessonProps } from "./header.tsx";
import { EXAMPLES, type Examples } from "./lesson-examples.ts";
import type { LessonPlan } from "./lesson-puzzles.ts";

interface LessonFrameProps<Of extends Puzzle> extends LessonProps, LessonPlan<Of> {
  children(session: Session<Of>): ComponentChildren;
}

/** A host's own language has no examples, so its lessons are played in English. */
export function useExamples(): Examples & { readonly language: Language } {
  const { dictionary } = useApp();
  const own = EXAMPLES[dictionary.language.code];
  return own
    ? { ...own, language: dictionary.language }
    : { ...(EXAMPLES[ENGLISH.code] as Examples), language: ENGLISH };
}

export function LessonFrame<Of extends Puzzle>({
  puzzle,
  steps,
  played,
  rules,
  children,
  onDone,
}: LessonFrameProps<Of>): VNode {
  const { text, dictionary } = useFullApp();
  const session = useMemo(() => practiceSession(puzzle), []);
  // Only a Latin letter has a plain one to stand for it.
  const marked = dictionary.language.alphabet.toUpperCase().match(/(?![A-Z])\p{Script=Latin}/gu) ?? [];
  const reached = useSignal(0);
  const step = reached.value;
  const last = step === steps.length - 1;
  const next = (): void => {
    reached.value = step + 1;
    for (const word of played[step + 1] ?? []) session.act({ word });
  };
  const { state, extra } = session.progress.value;
  if ([...state.found, ...extra].includes(played[step + 1]?.[0] ?? "")) queueMicrotask(next);

  return (
    <>
      <div class="lesson">
        <p class="lesson-text" aria-live="polite">
          {steps[step]}
        </p>
        {children(session)}
        <div class="lesson-foot">
          <span class="muted">{text.lessons.step(step + 1, steps.length)}</span>
          <button type="button" class="button primary" onClick={last ? onDone : next}>
            {last ? text.lessons.done : text.lessons.next}
          </button>
        </div>
      </div>
      <details class="rules">
        <summary>{text.lessons.allRules}</summary>
        <ul class="stack">
          {rules.map((rule) => (
            <li>{rule}</li>
          ))}
          {marked.length > 0 && <li>{text.lessons.otherLetters(marked.join(", "))}</li>}
        </ul>
      </details>
    </>
  );
}

function practiceSession<Of extends Puzzle>(puzzle: Of): Session<Of> {
  const nothing = (): void => {};
  const clock = { now: () => 0, time: () => 0, today: () => FIRST_DAY, after: () => nothing };
  const parts = {
    clock,
    store: memoryStore(),
    withheld: new Set<string>(),
    newId: () => "",
    onEnd: nothing,
    onSetAside: nothing,
  };
  const session = new SoloSession(puzzle, parts);
  session.resume();
  return session;
}
