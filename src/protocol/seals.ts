/**
 * A room sends a maker's words sealed in mid-round. No lexicon holds them, so a page is given a hash of each beginning
 * of a word, and finds the word from those. That hides the words from a reader of the traffic, but not from a program.
 */
import { spellTiles, tilesOf } from "../cheatle/tiles.ts";
import { seededRandom } from "../core/random.ts";
import type { Tiling } from "../lexicon/language.ts";

function sealOf(board: string, tiles: string): number {
  return seededRandom(`${board}/${tiles}`)(2 ** 32);
}

export function sealWord(board: string, word: string, tiling: Tiling): number[] {
  const tiles = tilesOf(word, tiling);
  return Array.from(tiles, (_, place) => sealOf(board, tiles.slice(0, place + 1)));
}

export function solveSeals(board: string, seals: readonly number[], tiling: Tiling): string {
  const step = (tiles: string, seal: number): string =>
    tiles + ([...board].find((tile) => sealOf(board, tiles + tile) === seal) ?? "");
  return spellTiles(seals.reduce(step, ""), tiling);
}
