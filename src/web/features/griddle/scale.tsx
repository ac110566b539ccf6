/** The scale shows the two goals, with a mark between them for each try. */
import "./scale.css";
import type { VNode } from "preact";
import { type Goal, type GriddleState, goalsHit, placeOnScale, triesAmong } from "../../../griddle/rules.ts";
import { useApp } from "../../platform/app.ts";
import { type Progress, wordsFound } from "../../session/saved-game.ts";
import { ICONS, Icon, keepFocus, Star } from "../../ui/controls.tsx";

interface ScaleProps {
  readonly progress: Progress<GriddleState>;
  readonly aim?: Goal;
  onPress(goal: Goal): void;
}

export function Scale({ progress, aim, onPress }: ScaleProps): VNode {
  const { text } = useApp();
  const { puzzle, found } = progress.state;
  const tries = triesAmong(puzzle, wordsFound(progress));
  const end = (goal: Goal): VNode => {
    const has = (words: readonly string[]): boolean => goalsHit(puzzle, words).includes(goal);
    const state = has(found) ? "found" : has(progress.extra) && "later";
    return (
      <button
        type="button"
        class={`scale-end is-${state || "open"}`}
        aria-label={
          text.griddle.aimFor(goal, puzzle[goal]) + (state ? `, ${text.griddle.goalStates[state]}` : "")
        }
        aria-pressed={aim === goal && !state}
        onMouseDown={keepFocus}
        onClick={() => onPress(goal)}
      >
        {state === "later" ? <Icon path={ICONS.check} /> : <Star won={state === "found"} />}
        <b>{puzzle[goal]}</b> <small>{text.griddle.goals[goal]}</small>
      </button>
    );
  };
  return (
    <div class="scale">
      {end("low")}
      <div class="track">
        {tries.map(({ word, score }) => (
          <i key={word} style={{ "--share": placeOnScale(puzzle, score) }} />
        ))}
        <small>
          {[text.griddle.hidden(puzzle.words.length), puzzle.par && text.griddle.par(puzzle.par)]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </div>
      {end("high")}
    </div>
  );
}
