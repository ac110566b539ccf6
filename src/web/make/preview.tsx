/** The boards that the search found, with each word's path. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { findPath, tilesOf } from "../../cheatle/tiles.ts";
import { gridFromPrinted } from "../../core/grid.ts";
import { sum } from "../../core/numbers.ts";
import type { MadeBoard } from "../../play/made.ts";
import { Dice } from "../cheatle/dice.tsx";
import { inCapitals } from "../game/spellings.ts";
import { makeText as text } from "../messages/make.ts";
import { Choice } from "../shell/choice.tsx";
import { Button } from "../shell/controls.tsx";
import type { Search } from "./search.ts";

interface PreviewProps {
  readonly search: Search;
  readonly boards: readonly MadeBoard[];
  onAnother(): void;
}

export function Preview({ search, boards, onAnother }: PreviewProps): VNode {
  const { busy, problem } = search;
  const [place, chosen] = [useSignal(0), useSignal("")];
  const index = Math.min(place.value, boards.length - 1);
  const shown = boards[index];
  const count = sum(boards.map(({ top }) => top.length));
  const status = busy ? text.searching : shown ? text.summary(count, boards.length) : text.empty;
  const word = shown?.top.includes(chosen.value) ? chosen.value : shown?.top.at(-1);
  const grid = shown && gridFromPrinted(shown.board);
  return (
    <section class={busy ? "preview busy" : "preview"} aria-label={text.preview}>
      <p role="status" class={problem ? "task-problem" : ""}>
        {problem ? `${problem.charAt(0).toUpperCase()}${problem.slice(1)}.` : status}
      </p>
      {problem && <Button label={text.tryAgain} onPress={search.retry} />}
      {boards.length > 1 && (
        <Choice
          label={text.boards}
          options={[...boards.keys()]}
          value={index}
          nameOf={(option) => (boards.length > 3 ? `${option + 1}` : text.boardNumber(option + 1))}
          onChoose={(option) => {
            place.value = option;
          }}
        />
      )}
      {grid && word && (
        <>
          <div class="stage">
            <Dice key={shown.board + word} grid={grid} path={findPath(grid, tilesOf(word)) ?? []} />
          </div>
          <ul class="made-words" translate={false}>
            {shown.top.map((each, place) => (
              <li key={each}>
                <button
                  type="button"
                  class="repeats"
                  aria-pressed={each === word}
                  onClick={() => {
                    chosen.value = each;
                  }}
                >
                  {inCapitals(shown.spellings?.[place] ?? each)}
                </button>
              </li>
            ))}
          </ul>
          <div class="under-board">
            <p class="muted">{text.pressAWord}</p>
            <Button label={text.another} class="quiet repeats" onPress={onAnother} />
          </div>
        </>
      )}
    </section>
  );
}
