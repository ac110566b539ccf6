import "./tries.css";
import type { VNode } from "preact";
import { type GriddleState, goalsHit, triesAmong } from "../../griddle/rules.ts";
import { withAccents } from "../game/typing.ts";
import { griddleText as text } from "../messages/griddle.ts";
import { type Progress, wordsFound } from "../session/saved-game.ts";
import { keepFocus, Star } from "../shell/controls.tsx";

interface TriesProps {
  readonly progress: Progress<GriddleState>;
  onPress(word: string): void;
}

/** The words so far, newest first. A press lays one on the grid again. */
export function Tries({ progress, onPress }: TriesProps): VNode {
  const { puzzle } = progress.state;
  return (
    <ol class="tries" aria-label={text.tries}>
      {wordsFound(progress)
        .reverse()
        .map((word) => {
          const [entry] = triesAmong(puzzle, [word]);
          const star = goalsHit(puzzle, [word]).length > 0 && "star";
          const state = progress.extra.includes(word) ? "later" : entry ? star : "bonus";
          const name = [entry ? text.tried(word, entry.score) : word, state && text.tryStates[state]];
          return (
            <li key={word} data-found={word}>
              <button
                type="button"
                class={`try is-${state || "plain"}`}
                aria-label={name.filter(Boolean).join(", ")}
                onMouseDown={keepFocus}
                onClick={() => onPress(word)}
              >
                {state === "star" && <Star won />}
                <span translate={false}>{withAccents(word)}</span>
                {entry ? <b>{entry.score}</b> : <small>{text.bonus}</small>}
              </button>
            </li>
          );
        })}
    </ol>
  );
}
