import { sum } from "../core/scored-word.ts";

/** Tiles are named by one letter, and `q` is the QU tile. Each group is worth one more than the last. */
const TILES_BY_VALUE: readonly string[] = ["aeinost", "hlr", "duwy", "bcfgmpv", "jkqxz"];

export const MOST_TILES_IN_A_WORD = 16;

export function tileValue(tile: string): number {
  return TILES_BY_VALUE.findIndex((tiles) => tiles.includes(tile)) + 1;
}

/** The letters that a run of tiles spells: `qit` is QUIT. */
export function spellTiles(tiles: string): string {
  return tiles.replaceAll("q", "qu");
}

/** The tiles that spell a word: QUIT is `qit`. */
export function tilesOf(word: string): string {
  return word.replaceAll("qu", "q");
}

export function wordValue(word: string): number {
  return sum(Array.from(tilesOf(word), tileValue));
}

export function isCheatleWord(word: string): boolean {
  const tiles = tilesOf(word);
  return spellTiles(tiles) === word && tiles.length <= MOST_TILES_IN_A_WORD;
}
