/** Turns taps, drags and keys into choices of letters. Only Enter makes a try of them. */
import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { type Grid, rowOf } from "../../core/grid.ts";
import type { Feedback } from "../game/feedback.tsx";
import type { Stroke } from "../game/tile-grid.tsx";
import type { Typing } from "../game/word-field.tsx";
import { noPicks, type Picks, picksOf, textOf, withCell, withLetter, withoutLast } from "./picks.ts";

export interface PickControls {
  readonly picks: ReadonlySignal<Picks>;
  readonly typing: Typing;
  press(cell: number): Stroke;
  arrow(cell: number, sideways: boolean): number;
  /** Lays a word on the grid, ready to be changed. */
  recall(word: string): void;
}

export function usePicks(
  grid: Grid,
  feedback: Feedback,
  onWord: (word: string) => void,
  last: string = "",
): PickControls {
  const picks = useSignal(picksOf(grid, last));
  /** An entered word stays on the grid for a tap to change, but typing starts a new one. */
  const entered = useRef(true);
  const hold = (next: Picks): void => {
    entered.current = false;
    picks.value = next;
    // A refusal is about letters that are no longer the ones held.
    if (feedback.message.peek().tone === "bad" && next.every((pick) => !pick || pick.cell !== undefined))
      feedback.say("");
  };
  const choose = (cell: number): void => hold(withCell(grid, picks.value, cell));

  const typing: Typing = {
    get text() {
      return textOf(picks.value);
    },
    add(letter) {
      const from = entered.current ? noPicks(grid) : picks.value;
      const row = from.indexOf(undefined);
      hold(withLetter(grid, from, letter));
      if (row < 0) feedback.say("Every row has its letter. Press Enter to try the word.");
      else if (picks.value[row]?.cell === undefined)
        feedback.say(`Row ${row + 1} has no ${letter.toUpperCase()}.`, "bad");
    },
    undo: () => hold(withoutLast(picks.value)),
    clear: () => hold(noPicks(grid)),
    enter() {
      entered.current = true;
      if (picks.value.includes(undefined)) feedback.say("Too short: pick one letter from every row.", "bad");
      else onWord(textOf(picks.value));
    },
  };

  return {
    picks,
    typing,
    press(first) {
      choose(first);
      // A slanting drag crosses several tiles of a row, and means the one whose centre it came nearest.
      const nearest = new Map([[rowOf(grid, first), 0]]);
      return {
        move(cell, distance) {
          if (distance >= (nearest.get(rowOf(grid, cell)) ?? 0.5)) return;
          nearest.set(rowOf(grid, cell), distance);
          choose(cell);
        },
        end() {},
      };
    },
    arrow(cell, sideways) {
      const chosen = picks.value[rowOf(grid, cell)]?.cell;
      if (!sideways && chosen !== undefined) return chosen;
      choose(cell);
      return cell;
    },
    recall(word) {
      hold(picksOf(grid, word));
      entered.current = true;
    },
  };
}
