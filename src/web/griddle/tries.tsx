import "./tries.css";
import type { VNode } from "preact";
import type { GriddlePuzzle } from "../../griddle/puzzle.ts";
import { triesAmong } from "../../griddle/rules.ts";
import { keepFocus } from "../shell/icon.tsx";
import { countsInWords } from "./messages.ts";

interface TriesProps {
  readonly puzzle: GriddlePuzzle;
  readonly found: readonly string[];
  /** Without it the tries cannot be pressed. */
  onRecall?(word: string): void;
}

/** The tries so far, with each letter's count under it, and the rare words collected. */
export function Tries({ puzzle, found, onRecall }: TriesProps): VNode {
  const bonus = found.filter((word) => puzzle.rare.includes(word));
  return (
    <>
      <ol class="tries" aria-label="Tries">
        {triesAmong(puzzle, found).map((entry) => {
          const { word, counts, score } = entry;
          const star = score === puzzle.high || score === puzzle.low;
          const shared = {
            class: `try${star ? " starred" : ""}`,
            "aria-label": `${word}, ${score} points${star ? ", a star" : ""}: ${countsInWords(entry)}`,
          };
          const content = (
            <>
              {counts.map((count, row) => (
                <span>
                  {word[row]}
                  <small>{count}</small>
                </span>
              ))}
              <b>{score}</b>
            </>
          );
          return (
            <li key={word} data-found={word}>
              {onRecall ? (
                <button type="button" {...shared} onMouseDown={keepFocus} onClick={() => onRecall(word)}>
                  {content}
                </button>
              ) : (
                <div role="img" {...shared}>
                  {content}
                </div>
              )}
            </li>
          );
        })}
      </ol>
      {bonus.length > 0 && (
        <p class="bonus">
          Rare bonus words:{" "}
          {bonus.map((word) => (
            <span key={word} data-found={word}>
              {word}{" "}
            </span>
          ))}
        </p>
      )}
    </>
  );
}
