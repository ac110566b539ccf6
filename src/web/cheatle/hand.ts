/** The word in hand, which is the page's state and not the game's. */
import { findPath, spellTiles, tilesOf } from "../../cheatle/tiles.ts";
import { type Grid, touch } from "../../core/grid.ts";

export interface Hand {
  readonly text: string;
  /** The cells of as much of the text as the board can spell. */
  readonly path: readonly number[];
  /** A typed word may take another route to reach a tile that is then pressed. A pressed one may not. */
  readonly typed: boolean;
}

export const EMPTY_HAND: Hand = { text: "", path: [], typed: false };

/** A Q stands for its whole tile, whether or not its U was typed. */
export function wordIn({ text }: Hand): string {
  return spellTiles(tilesOf(text));
}

export function isOnBoard(hand: Hand): boolean {
  return hand.path.length === tilesOf(hand.text).length;
}

export function handAlong(grid: Grid, path: readonly number[]): Hand {
  return { text: spellTiles(path.map((cell) => grid.letters[cell]).join("")), path, typed: false };
}

export function withText(grid: Grid, hand: Hand, text: string): Hand {
  for (let tiles = tilesOf(text); ; tiles = tiles.slice(0, -1)) {
    const path = findPath(grid, tiles, { along: hand.path });
    if (path) return { text, path, typed: true };
  }
}

export function withoutLastTile(grid: Grid, hand: Hand): Hand {
  return { ...withText(grid, hand, hand.text.replace(/(qu|.)$/, "")), typed: hand.typed };
}

/** The hand with one more tile, or nothing if that tile cannot follow. */
export function withTile(grid: Grid, hand: Hand, cell: number): Hand | undefined {
  const { path, text, typed } = hand;
  const last = path.at(-1);
  if (!isOnBoard(hand) || path.includes(cell)) return undefined;
  if (last === undefined || touch(grid, last, cell)) return handAlong(grid, [...path, cell]);
  const rerouted =
    typed && findPath(grid, tilesOf(text) + grid.letters[cell], { along: path, endingAt: cell });
  return rerouted ? handAlong(grid, rerouted) : undefined;
}
