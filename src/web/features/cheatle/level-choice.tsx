/** Chooses a level for practice or for a room. */
import type { VNode } from "preact";
import { LEVELS } from "../../../cheatle/puzzle.ts";
import { useFullApp } from "../../platform/app.ts";
import { Choice } from "../../ui/choice.tsx";

/** A `level` of 0 stands for any. */
export function LevelChoice({ level, onChoose }: { level: number; onChoose(level: number): void }): VNode {
  const { text } = useFullApp();
  return (
    <Choice
      label={text.panels.levelChoice}
      options={[0, ...LEVELS]}
      value={level}
      nameOf={(option) => (option ? `${option}` : text.panels.anyLevel)}
      onChoose={onChoose}
    />
  );
}
