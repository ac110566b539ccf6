/** The letters picked so far are the page's state and not the game's. Taps, drags and keys change them here. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { type Grid, rowOf, rowsOf } from "../../../core/grid.ts";
import type { App } from "../../platform/app.ts";
import type { Feedback } from "../board/feedback.tsx";
import { cellAt, distance } from "../board/geometry.ts";
import type { OnPress } from "../board/tile-grid.tsx";
import type { Typing } from "../board/typing.ts";
import { readDrag } from "./drag.ts";

interface Pick {
  readonly letter: string;
  /** A typed letter that its row does not have has no cell. */
  readonly cell: number | undefined;
}

/** The picks have one place for each row. */
export type Picks = readonly (Pick | undefined)[];

function noPicks(grid: Grid): Picks {
  return new Array<undefined>(grid.rows).fill(undefined);
}

function withCell(grid: Grid, picks: Picks, cell: number): Picks {
  return picks.with(rowOf(grid, cell), { letter: grid.letters.charAt(cell), cell });
}

/** A typed letter goes to the first row that has none. */
function withLetter(grid: Grid, picks: Picks, letter: string): Picks {
  const row = picks.indexOf(undefined);
  if (row < 0) return picks;
  const column = rowsOf(grid)[row]?.indexOf(letter) ?? -1;
  return picks.with(row, { letter, cell: column < 0 ? undefined : row * grid.columns + column });
}

function withoutLast(picks: Picks): Picks {
  return picks.with(picks.findLastIndex(Boolean), undefined);
}

export function picksOf(grid: Grid, word: string): Picks {
  return [...word].reduce((picks, letter) => withLetter(grid, picks, letter), noPicks(grid));
}

/** Gives the letters so far, with a dot for each row that is skipped. */
export function textOf(picks: Picks): string {
  return picks
    .map((pick) => pick?.letter ?? "·")
    .join("")
    .replace(/·+$/, "");
}

/** A finger that moves fewer tiles than this is tapping, even if it rolls over an edge. */
const TAP_RADIUS = 0.3;

export interface PickControls {
  readonly picks: ReadonlySignal<Picks>;
  readonly typing: Typing;
  readonly press: OnPress;
  arrow(cell: number, sideways: boolean): number;
  /** Lays letters on the grid, ready to be changed. Typing goes on from a beginning, but starts afresh after a whole word. */
  hold(letters: string): void;
}

/** Only Enter makes a try of the letters. `last` is the word to begin with. */
export function pickControls(
  { text, dictionary }: App,
  grid: Grid,
  feedback: Feedback,
  onWord: (word: string) => void,
  last: string,
): PickControls {
  const picks = signal(picksOf(grid, last));
  /** A whole word that was entered stays on the grid for a tap to change, but typing starts a new one. */
  const entered = signal(true);
  const hold = (next: Picks): void => {
    entered.value = false;
    picks.value = next;
    // A refusal is about letters that are no longer the ones held, so only a letter that its row lacks is spoken of.
    const row = next.findIndex((pick) => pick && pick.cell === undefined);
    const stray = next[row]?.letter;
    if (stray) feedback.say(text.griddle.notInRow(row + 1, dictionary.capitals(stray)), "bad");
    else if (feedback.message.peek().tone === "bad") feedback.say("");
  };

  const typing: Typing = {
    get text() {
      return textOf(picks.value);
    },
    get isEntered() {
      return entered.value;
    },
    add(letter) {
      const from = entered.value ? noPicks(grid) : picks.value;
      hold(withLetter(grid, from, letter));
      if (!from.includes(undefined)) feedback.say(text.griddle.allRowsFull);
    },
    undo: () => hold(withoutLast(picks.value)),
    clear: () => hold(noPicks(grid)),
    enter() {
      entered.value = !picks.value.includes(undefined);
      if (entered.value) onWord(textOf(picks.value));
      else feedback.say(text.griddle.tooShort, "bad");
    },
  };

  return {
    picks,
    typing,
    press(start, layout) {
      const before = picks.value;
      const choose = (cells: readonly number[]): void => {
        const next = cells.reduce((held, cell) => withCell(grid, held, cell), before);
        if (next.some((pick, row) => pick?.cell !== picks.value[row]?.cell)) hold(next);
      };
      hold(withCell(grid, before, cellAt(layout, start)));
      const cellsAfter = readDrag(layout, start);
      let dragging = false;
      return {
        move(to) {
          const cells = cellsAfter(to);
          dragging ||= distance(start, to) > TAP_RADIUS;
          if (dragging) choose(cells);
        },
        end() {},
      };
    },
    arrow(cell, sideways) {
      const chosen = picks.value[rowOf(grid, cell)]?.cell;
      if (!sideways && chosen !== undefined) return chosen;
      hold(withCell(grid, picks.value, cell));
      return cell;
    },
    hold(letters) {
      hold(picksOf(grid, letters));
      entered.value = letters.length === grid.rows;
    },
  };
}
