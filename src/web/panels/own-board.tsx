import "./panels.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { spellTiles } from "../../cheatle/tiles.ts";
import { InputError } from "../../core/input-error.ts";
import { parseBoard } from "../../play/board.ts";
import type { Game } from "../../play/game.ts";
import { linkTo, type Params } from "../shell/route.ts";
import { useKind } from "./use-kind.tsx";

const GUIDES: Readonly<Record<Game, { shape: string; example: string }>> = {
  cheatle: {
    shape: "3 to 5 rows of 3 to 5 letters. Q stands for the QU tile.",
    example: "cats\nqite\nbeef\nrnod",
  },
  griddle: { shape: "a square, from 3×3 to 7×7.", example: "cbd\naoe\ntrn" },
};

/** Shows how the text will be read, since QU may be one tile or two. */
function readingOf(game: Game, text: string): string {
  try {
    const tiles = [...parseBoard(game, text)].join(" ");
    return `Read as ${(game === "cheatle" ? spellTiles(tiles) : tiles).toUpperCase()}`;
  } catch {
    return "";
  }
}

export function OwnBoard(): VNode {
  const { kind, picker } = useKind(false);
  const { game } = kind;
  const text = useSignal("");
  const problem = useSignal("");
  const open = (params: Params): void => {
    try {
      location.assign(linkTo(game, { board: parseBoard(game, text.value), ...params }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem.value = error.message;
    }
  };
  return (
    <div class="stack" data-game={game}>
      {picker}
      <label class="stack">
        Type its rows: {GUIDES[game].shape}
        <textarea
          class="board-text"
          rows={5}
          placeholder={GUIDES[game].example}
          autoCapitalize="characters"
          spellcheck={false}
          onInput={(event) => {
            text.value = event.currentTarget.value;
            problem.value = "";
          }}
        />
      </label>
      <p class="muted">{readingOf(game, text.value)}</p>
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="actions">
        <button type="button" class="button" onClick={() => open({ solved: 1 })}>
          See it solved
        </button>
        <button type="button" class="button primary" onClick={() => open({})}>
          Play it
        </button>
      </div>
    </div>
  );
}
