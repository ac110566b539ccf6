import "./scale.css";
import type { VNode } from "preact";
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import { type Goal, goalsHit, placeOnScale, triesAmong } from "../../griddle/rules.ts";
import { Icon, keepFocus } from "../shell/icon.tsx";
import { GOAL_NAMES } from "./messages.ts";

interface ScaleProps {
  readonly puzzle: GriddlePuzzle;
  readonly found: readonly string[];
  readonly aim?: Goal;
  /** Without it the scale is a picture. */
  onAim?(goal: Goal): void;
}

/** The two goals, with a mark between them for each try. */
export function Scale({ puzzle, found, aim, onAim }: ScaleProps): VNode {
  const tries = triesAmong(puzzle, found);
  const end = (goal: Goal): VNode => {
    const hit = goalsHit(puzzle, found).includes(goal);
    const content = (
      <>
        <span>
          <Icon name="star" filled={hit} /> <b>{puzzle[goal]}</b>
        </span>{" "}
        <small>{GOAL_NAMES[goal]}</small>
        {hit && <span class="unseen">, found</span>}
      </>
    );
    if (!onAim) return <p class="scale-end">{content}</p>;
    return (
      <button
        type="button"
        class="scale-end"
        aria-pressed={aim === goal}
        onMouseDown={keepFocus}
        onClick={() => onAim(goal)}
      >
        <span class="unseen">Aim for </span>
        {content}
      </button>
    );
  };
  return (
    <div class="scale">
      {end("low")}
      <div class="track" aria-hidden="true">
        {tries.map(({ word, score }, index) => (
          <span key={word} class="mark" style={{ "--share": placeOnScale(puzzle, score) }}>
            {index === tries.length - 1 && <b>{score}</b>}
          </span>
        ))}
      </div>
      {end("high")}
    </div>
  );
}
