/** The preview shows the boards that the search found, with each word's path. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { findPath, tilesOf } from "../../../cheatle/tiles.ts";
import { gridFromPrinted } from "../../../core/grid.ts";
import { sum } from "../../../core/numbers.ts";
import type { MadeBoard } from "../../../play/made.ts";
import { capital } from "../../messages/formats.ts";
import { useFullApp } from "../../platform/app.ts";
import { Choice } from "../../ui/choice.tsx";
import { Button } from "../../ui/controls.tsx";
import { Dice } from "../cheatle/dice.tsx";
import type { Search } from "./search.ts";

interface PreviewProps {
  readonly search: Search;
  readonly boards: readonly MadeBoard[];
  /** This many of the rows are on no board. */
  readonly leftOut: number;
  onAnother(): void;
}

export function Preview({ search, boards, leftOut, onAnother }: PreviewProps): VNode {
  const { text, dictionary } = useFullApp();
  const { busy, problem } = search;
  const [boardPlace, setBoardPlace] = useState(0);
  const [chosen, setChosen] = useState("");
  const index = Math.min(boardPlace, boards.length - 1);
  const shown = boards[index];
  const count = sum(boards.map(({ top }) => top.length));
  const status = busy
    ? text.maker.searching
    : shown
      ? text.maker.summary(count, boards.length)
      : text.maker.empty;
  const word = shown?.top.includes(chosen) ? chosen : shown?.top.at(-1);
  const grid = shown && gridFromPrinted(shown.board);
  return (
    <section class={busy ? "preview busy" : "preview"} aria-label={text.maker.preview}>
      <p role="status" class={problem ? "task-problem" : ""}>
        {problem ? `${capital(problem)}.` : status}
      </p>
      {leftOut > 0 && <p class="task-problem">{text.maker.leftOut(leftOut)}</p>}
      {problem && <Button label={text.maker.tryAgain} onPress={search.retry} />}
      {boards.length > 1 && (
        <Choice
          label={text.maker.boards}
          options={[...boards.keys()]}
          value={index}
          nameOf={(option) => (boards.length > 3 ? `${option + 1}` : text.maker.boardNumber(option + 1))}
          onChoose={setBoardPlace}
        />
      )}
      {grid && word && (
        <>
          <div class="stage">
            <Dice
              key={shown.board + word}
              grid={grid}
              path={findPath(grid, tilesOf(word, dictionary.language)) ?? []}
              hasPoints={false}
            />
          </div>
          <ul class="made-words" translate={false}>
            {shown.top.map((each, place) => (
              <li key={each}>
                <button
                  type="button"
                  class="repeats"
                  aria-pressed={each === word}
                  onClick={() => setChosen(each)}
                >
                  {dictionary.named(each, shown.spellings?.[place] ?? each)}
                </button>
              </li>
            ))}
          </ul>
          <div class="under-board">
            <p class="muted">{text.maker.pressAWord}</p>
            <Button label={text.maker.another} class="quiet repeats" onPress={onAnother} />
          </div>
        </>
      )}
    </section>
  );
}
