/** Help has the lesson of a first visit, and under it the rules, whose words come later. */
import type { VNode } from "preact";
import { useFullApp } from "../../platform/app.ts";
import type { LessonProps } from "../game/header.tsx";
import { AllRules } from "../game/rules.tsx";
import { Lesson } from "./lesson.tsx";

export function LessonAndRules({ onDone }: LessonProps): VNode {
  const { text } = useFullApp();
  return (
    <>
      <Lesson onDone={onDone} />
      <AllRules rules={text.lessons.griddle.rules} />
    </>
  );
}
