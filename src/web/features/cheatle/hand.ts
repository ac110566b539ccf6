/** The word in hand is the page's state and not the game's. Taps, drags and keys change it here. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { findPath, spellTiles, tilesOf } from "../../../cheatle/tiles.ts";
import { type Grid, touch } from "../../../core/grid.ts";
import type { Tiling } from "../../../lexicon/language.ts";
import { LONGEST_WORD } from "../../../lexicon/lexicon.ts";
import type { FirstText } from "../../messages/catalogue.ts";
import type { Feedback } from "../board/feedback.tsx";
import { cellAt, centreOf, distance, type Point, pointsAlong } from "../board/geometry.ts";
import type { OnPress } from "../board/tile-grid.tsx";
import type { Typing } from "../board/typing.ts";

export interface Hand {
  readonly text: string;
  /** The path has the cells for as much of the text as the board can spell. */
  readonly path: readonly number[];
  /** A typed word may take another route to reach a tile that is then pressed. A pressed one may not. */
  readonly typed: boolean;
}

const EMPTY_HAND: Hand = { text: "", path: [], typed: false };

/** A board is a grid that knows whether its Q is QU. */
type Board = Grid & Tiling;

/** A Q stands for its whole tile, whether or not its U was typed. */
function wordIn({ text }: Hand, tiling: Tiling): string {
  return spellTiles(tilesOf(text, tiling), tiling);
}

export function isOnBoard(hand: Hand, tiling: Tiling): boolean {
  return hand.path.length === tilesOf(hand.text, tiling).length;
}

function handAlong(grid: Board, path: readonly number[]): Hand {
  return { text: spellTiles(path.map((cell) => grid.letters[cell]).join(""), grid), path, typed: false };
}

function withText(grid: Board, hand: Hand, text: string): Hand {
  for (let tiles = tilesOf(text, grid); ; tiles = tiles.slice(0, -1)) {
    const path = findPath(grid, tiles, { along: hand.path });
    if (path) return { text, path, typed: true };
  }
}

function withoutLastTile(grid: Board, hand: Hand): Hand {
  return {
    ...withText(grid, hand, hand.text.replace(grid.plainQ ? /.$/ : /(qu|.)$/, "")),
    typed: hand.typed,
  };
}

/** Gives the hand with one more tile, or nothing if that tile cannot follow. */
function withTile(grid: Board, hand: Hand, cell: number): Hand | undefined {
  const { path, text, typed } = hand;
  const last = path.at(-1);
  if (path.includes(cell)) return undefined;
  if (last === undefined || touch(grid, last, cell)) return handAlong(grid, [...path, cell]);
  const rerouted =
    typed && findPath(grid, tilesOf(text, grid) + grid.letters[cell], { along: path, endingAt: cell });
  return rerouted ? handAlong(grid, rerouted) : undefined;
}

/** A drag joins a tile within this many tiles of its centre. A diagonal passes its neighbours at 0.7, so it has room to wobble. */
const JOINING_DISTANCE = 0.4;

export interface HandControls {
  readonly hand: ReadonlySignal<Hand>;
  readonly typing: Typing;
  readonly press: OnPress;
}

export function handControls(
  text: FirstText,
  grid: Board,
  feedback: Feedback,
  onWord: (word: string, path: readonly number[]) => void,
): HandControls {
  const hand = signal(EMPTY_HAND);
  const hold = (next: Hand): void => {
    hand.value = next;
  };
  const enter = (): void => {
    const entered = hand.value;
    hold(EMPTY_HAND);
    if (entered.text === "") feedback.say(text.cheatle.makeAWord);
    else onWord(wordIn(entered, grid), entered.path);
  };

  const press: OnPress = (start, layout) => {
    const first = cellAt(layout, start);
    // No tile can follow letters that the board cannot spell, so a press begins a new word.
    if (!isOnBoard(hand.value, grid)) hold(EMPTY_HAND);
    const { path } = hand.value;
    const index = path.indexOf(first);
    const longer = withTile(grid, hand.value, first);
    if (longer) hold(longer);
    let dragged = false;
    let last: Point = start;
    const cross = (point: Point): void => {
      const cell = cellAt(layout, point);
      if (distance(point, centreOf(layout, cell)) > JOINING_DISTANCE || (!dragged && cell === first)) return;
      // A drag from a tile of the word goes on from there. One from any other tile, even the next, starts a new word.
      if (!dragged) hold(handAlong(grid, index < 0 ? [first] : path.slice(0, index + 1)));
      dragged = true;
      const backwards = cell === hand.value.path.at(-2);
      hold(backwards ? withoutLastTile(grid, hand.value) : (withTile(grid, hand.value, cell) ?? hand.value));
    };
    return {
      move(to) {
        pointsAlong(last, to).forEach(cross);
        last = to;
      },
      end() {
        if (dragged) {
          if (hand.value.path.length > 1) enter();
          else hold(EMPTY_HAND);
        } else if (index >= 0) {
          hold(handAlong(grid, path.slice(0, index === path.length - 1 ? index : index + 1)));
        } else if (!longer) feedback.say(text.cheatle.mustTouch, "bad");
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
