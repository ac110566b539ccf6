import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { spellTiles } from "../../cheatle/tiles.ts";
import { printGrid } from "../../core/grid.ts";
import { InputError } from "../../core/input-error.ts";
import { readGrid } from "../../play/board.ts";
import { type Game, recordOf } from "../../play/game.ts";
import { language } from "../host/config.ts";
import { explain } from "../messages/locale.ts";
import { panelText as text } from "../messages/panels.ts";
import { Button } from "../shell/controls.tsx";
import { leaveFor, linkTo, type Params } from "../shell/route.ts";
import { usePicker } from "./picker.tsx";

/** The board in its printed form, or why there is none. */
function boardIn(game: Game, typed: string): string | InputError {
  try {
    return printGrid(readGrid(language, game, typed));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export function OwnBoard(): VNode {
  const { game, picker } = usePicker("none");
  const typed = useSignal("");
  const problem = useSignal("");
  const board = boardIn(game, typed.value);
  const open = (params: Params): void => {
    if (board instanceof InputError) problem.value = explain(board);
    else leaveFor(linkTo(game, { board, ...params }));
  };
  // Shows how the text will be read, since QU may be one tile or two.
  const tiles = typeof board === "string" ? [...board].join(" ") : "";
  const reading = (recordOf({ game }).boards.hasQuTile ? spellTiles(tiles) : tiles).toUpperCase();
  return (
    <div class="stack" data-game={game}>
      {picker}
      <label class="stack">
        <span>{text.typeRows[game]}</span>
        <textarea
          class="board-text"
          rows={5}
          placeholder={text.exampleBoards[game]}
          autoCapitalize="characters"
          spellcheck={false}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
            problem.value = "";
          }}
        />
      </label>
      <p class="muted">{reading && text.readAs(reading)}</p>
      <p class="problem" role="alert">
        {problem.value}
      </p>
      <div class="actions">
        <Button label={text.seeSolved} onPress={() => open({ solved: 1 })} />
        <Button label={text.playIt} class="primary" onPress={() => open({})} />
      </div>
    </div>
  );
}
