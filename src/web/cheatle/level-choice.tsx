/** Chooses a level for practice or for a room. */
import type { VNode } from "preact";
import { LEVELS } from "../../cheatle/puzzle.ts";
import { cheatleText as text } from "../messages/cheatle.ts";
import { Choice } from "../shell/choice.tsx";

/** A `level` of 0 stands for any. */
export function LevelChoice({ level, onChoose }: { level: number; onChoose(level: number): void }): VNode {
  return (
    <Choice
      label={text.levelChoice}
      options={[0, ...LEVELS]}
      value={level}
      nameOf={(option) => (option ? `${option}` : text.anyLevel)}
      onChoose={onChoose}
    />
  );
}
