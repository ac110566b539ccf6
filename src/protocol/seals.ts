/**
 * A maker's words as a room sends them in mid-round. No lexicon holds them, so a page is given a test for each step
 * along the board, and solves with that. It keeps the words from a reader of the traffic, and not from a program.
 */
import { spellTiles, tilesOf } from "../cheatle/tiles.ts";
import { seededRandom } from "../core/random.ts";

function sealOf(board: string, tiles: string): number {
  return seededRandom(`${board}/${tiles}`)(2 ** 32);
}

export function sealWord(board: string, word: string): number[] {
  const tiles = tilesOf(word);
  return Array.from(tiles, (_, place) => sealOf(board, tiles.slice(0, place + 1)));
}

export function solveSeals(board: string, seals: readonly number[]): string {
  const step = (tiles: string, seal: number): string =>
    tiles + ([...board].find((tile) => sealOf(board, tiles + tile) === seal) ?? "");
  return spellTiles(seals.reduce(step, ""));
}
