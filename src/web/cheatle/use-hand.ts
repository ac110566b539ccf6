/** Turns taps, drags and keys into changes of the word in hand. */
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { Grid } from "../../core/grid.ts";
import { LONGEST_WORD } from "../../lexicon/lexicon.ts";
import type { Feedback } from "../game/feedback.tsx";
import type { Stroke } from "../game/tile-grid.tsx";
import type { Typing } from "../game/word-field.tsx";
import { EMPTY_HAND, type Hand, handAlong, withoutLastTile, withText, withTile, wordIn } from "./hand.ts";

/** In tiles from the centre. A diagonal passes its neighbours' centres at 0.7, so it clears them with room to wobble. */
const JOINING_DISTANCE = 0.4;

export interface HandControls {
  readonly hand: ReadonlySignal<Hand>;
  readonly typing: Typing;
  press(cell: number): Stroke;
}

export function useHand(grid: Grid, feedback: Feedback, onWord: (word: string) => void): HandControls {
  const hand = useSignal(EMPTY_HAND);
  const hold = (next: Hand): void => {
    hand.value = next;
  };
  const enter = (): void => {
    const word = wordIn(hand.value);
    hold(EMPTY_HAND);
    if (word === "") feedback.say("Make a word first");
    else onWord(word);
  };

  const press = (first: number): Stroke => {
    const { path } = hand.value;
    const index = path.indexOf(first);
    const longer = withTile(grid, hand.value, first);
    if (longer) hold(longer);
    let dragged = false;
    return {
      move(cell, distance) {
        if (distance > JOINING_DISTANCE || (!dragged && cell === first)) return;
        // A drag from a tile of the word goes on from there, and one from elsewhere starts a new word.
        if (!dragged && !longer) hold(handAlong(grid, index < 0 ? [first] : path.slice(0, index + 1)));
        dragged = true;
        const backwards = cell === hand.value.path.at(-2);
        hold(
          backwards ? withoutLastTile(grid, hand.value) : (withTile(grid, hand.value, cell) ?? hand.value),
        );
      },
      end() {
        if (dragged) {
          if (hand.value.path.length > 1) enter();
          else hold(EMPTY_HAND);
        } else if (index >= 0) {
          hold(handAlong(grid, path.slice(0, index === path.length - 1 ? index : index + 1)));
        } else if (!longer) feedback.say("Tiles must touch", "bad");
      },
    };
  };

  const typing: Typing = {
    get text() {
      return hand.value.text;
    },
    add: (letter) => {
      if (hand.value.text.length <= LONGEST_WORD) hold(withText(grid, hand.value, hand.value.text + letter));
    },
    undo: () => hold(withoutLastTile(grid, hand.value)),
    clear: () => hold(EMPTY_HAND),
    enter,
  };
  return { hand, typing, press };
}
