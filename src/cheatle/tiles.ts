/** Spells tiles, and finds paths through them. A tile is named by one letter, and in most languages `q` is the QU tile. */
import { cellsOf, type Grid, touch } from "../core/grid.ts";
import { sum } from "../core/numbers.ts";
import { type Language, type Tiling, upperCase } from "../lexicon/language.ts";

export const MOST_TILES_IN_A_WORD = 16;

export function tileValue({ values }: Language, tile: string): number {
  return values.findIndex((tiles) => tiles.includes(tile)) + 1;
}

export function hasQuTile({ alphabet, plainQ }: Language): boolean {
  return alphabet.includes("q") && !plainQ;
}

/** Gives the letters that a run of tiles spells: `qit` is QUIT. */
export function spellTiles(tiles: string, { plainQ }: Tiling): string {
  return plainQ ? tiles : tiles.replaceAll("q", "qu");
}

/** Gives the capitals that a tile shows. */
export function faceOf(language: Language, tile: string): string {
  return upperCase(language, spellTiles(tile, language));
}

/** Gives the tiles that spell a word: QUIT is `qit`. */
export function tilesOf(word: string, { plainQ }: Tiling): string {
  return plainQ ? word : word.replaceAll("qu", "q");
}

export function wordValue(language: Language, word: string): number {
  return sum(Array.from(tilesOf(word, language), (tile) => tileValue(language, tile)));
}

export function isCheatleWord(word: string, tiling: Tiling): boolean {
  const tiles = tilesOf(word, tiling);
  return spellTiles(tiles, tiling) === word && tiles.length <= MOST_TILES_IN_A_WORD;
}

/** Only a board that repeats one letter has this many dead ends. */
const MOST_DEAD_ENDS = 20_000;

export interface PathWishes {
  /** This path is followed for as long as possible, so that a trail moves only when it must. */
  readonly along?: readonly number[];
  readonly endingAt?: number;
}

/** Gives a chain of touching cells that show `tiles` in order, or nothing if there is none. */
export function findPath(
  grid: Grid,
  tiles: string,
  { along = [], endingAt }: PathWishes = {},
): number[] | undefined {
  const cells = cellsOf(grid);
  const deadEnds = new Set<number>();
  const extend = (path: number[], used: number): number[] | undefined => {
    const last = path.at(-1);
    if (path.length === tiles.length) return endingAt === undefined || last === endingAt ? path : undefined;
    const position = used * 32 + (last ?? 0);
    if (deadEnds.has(position) || deadEnds.size > MOST_DEAD_ENDS) return undefined;
    const wished = along[path.length];
    for (const cell of wished === undefined ? cells : [wished, ...cells]) {
      if (grid.letters[cell] !== tiles[path.length] || used & (1 << cell)) continue;
      if (last !== undefined && !touch(grid, last, cell)) continue;
      const whole = extend([...path, cell], used | (1 << cell));
      if (whole) return whole;
    }
    deadEnds.add(position);
    return undefined;
  };
  return extend([], 0);
}
