import "./tries.css";
import type { VNode } from "preact";
import { type GriddleState, goalsHit, triesAmong } from "../../../griddle/rules.ts";
import { useApp } from "../../platform/app.ts";
import { type Progress, wordsFound } from "../../session/saved-game.ts";
import { keepFocus, Star } from "../../ui/controls.tsx";

interface TriesProps {
  readonly progress: Progress<GriddleState>;
  onPress(word: string): void;
}

/** The list has the newest word first. A press lays a word on the grid again. */
export function Tries({ progress, onPress }: TriesProps): VNode {
  const { text, dictionary } = useApp();
  const { puzzle } = progress.state;
  return (
    <ol class="tries" aria-label={text.griddle.tries}>
      {wordsFound(progress)
        .reverse()
        .map((word) => {
          const [entry] = triesAmong(puzzle, [word]);
          const star = goalsHit(puzzle, [word]).length > 0 && "star";
          const state = progress.extra.includes(word) ? "later" : entry ? star : "bonus";
          const name = [
            entry ? text.griddle.tried(word, entry.score) : word,
            state && text.griddle.tryStates[state],
          ];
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
                <span {...dictionary.wordProps}>{dictionary.written(word)}</span>
                {entry ? <b>{entry.score}</b> : <small>{text.griddle.bonus}</small>}
              </button>
            </li>
          );
        })}
    </ol>
  );
}
