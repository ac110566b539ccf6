/** A sketch is a square board that is changed tile by tile, and that tells how near it comes to spelling a word. */
import type { Grid } from "../../core/grid.ts";
import { lowestBit } from "../../core/numbers.ts";
import type { Language } from "../../lexicon/language.ts";
import { tilesOf } from "../tiles.ts";

/** A spelling is a word's tiles, each as its place in the alphabet. */
export interface Spelling {
  readonly tiles: readonly number[];
  /** This has a bit for each letter of the word. */
  readonly letters: number;
  readonly repeats: boolean;
}

export function spellingOf(language: Language, word: string): Spelling {
  const tiles = Array.from(tilesOf(word, language), (tile) => language.alphabet.indexOf(tile));
  const letters = tiles.reduce((bits, tile) => bits | (1 << tile), 0);
  return { tiles, letters, repeats: new Set(tiles).size < tiles.length };
}

/** Only a word that repeats one or two letters needs this many steps, and it is then taken as not yet placed. */
const MOST_TRACING_STEPS = 400;

/** Sets of cells are bit masks. */
export class Sketch {
  readonly side: number;
  readonly tiles: Int32Array;
  /** This holds the cells that show each letter. */
  private readonly showing = new Int32Array(32);
  private readonly notLeft: number;
  private readonly notRight: number;
  private stepsLeft = 0;

  constructor(side: number, tiles: readonly number[]) {
    this.side = side;
    this.tiles = Int32Array.from(tiles);
    let left = 0;
    for (let row = 0; row < side; row++) left |= 1 << (row * side);
    this.notLeft = ~left;
    this.notRight = ~(left << (side - 1));
    for (const [cell, letter] of tiles.entries()) this.put(cell, letter);
  }

  put(cell: number, letter: number): void {
    const { showing, tiles } = this;
    const old = tiles[cell] as number;
    showing[old] = (showing[old] as number) & ~(1 << cell);
    showing[letter] = (showing[letter] as number) | (1 << cell);
    tiles[cell] = letter;
  }

  cellsShowing(letter: number): number {
    return this.showing[letter] as number;
  }

  /** Gives the cells that touch any of these, and some bits past the board's last. */
  around(cells: number): number {
    const beside = ((cells & this.notRight) << 1) | ((cells & this.notLeft) >>> 1);
    const band = beside | cells;
    return beside | (band << this.side) | (band >>> this.side);
  }

  /** Counts the jumps that a finger would need to spell the word, which is 0 if it can be traced. */
  jumps(word: Spelling): number {
    const { tiles } = word;
    let jumps = 0;
    // Every cell that a path could have reached is followed at once, forgetting which cells each has used.
    let reached = this.showing[tiles[0] as number] as number;
    if (reached === 0) jumps++;
    for (let place = 1; place < tiles.length; place++) {
      const cells = this.showing[tiles[place] as number] as number;
      reached = this.around(reached) & cells;
      if (reached !== 0) continue;
      jumps++;
      reached = cells;
    }
    return jumps === 0 && word.repeats && this.trace(word) === 0 ? 1 : jumps;
  }

  /** Gives the cells of one path that spells the word, or 0. */
  trace({ tiles }: Spelling): number {
    this.stepsLeft = MOST_TRACING_STEPS;
    return this.extend(tiles, 0, -1, 0);
  }

  private extend(tiles: readonly number[], place: number, near: number, used: number): number {
    if (place === tiles.length) return used;
    let cells = (this.showing[tiles[place] as number] as number) & near & ~used;
    for (; cells !== 0 && this.stepsLeft-- > 0; cells &= cells - 1) {
      const cell = 1 << lowestBit(cells);
      const whole = this.extend(tiles, place + 1, this.around(cell), used | cell);
      if (whole !== 0) return whole;
    }
    return 0;
  }

  /** Tells whether a row, a column or a diagonal reads the word, either way. */
  readsStraight({ tiles }: Spelling): boolean {
    const { side, showing, notLeft, notRight } = this;
    const from = [notLeft, -1, notRight];
    return [-1, 0, 1].some((down) =>
      [-1, 0, 1].some((across) => {
        const step = down * side + across;
        let reached = step === 0 ? 0 : (showing[tiles[0] as number] as number);
        for (let place = 1; place < tiles.length && reached !== 0; place++) {
          const leaving = reached & (from[across + 1] as number);
          reached =
            (step > 0 ? leaving << step : leaving >>> -step) & (showing[tiles[place] as number] as number);
        }
        return reached !== 0;
      }),
    );
  }

  /** Gives the words that can be traced. */
  spelled(words: readonly Spelling[]): Spelling[] {
    const shown = this.tiles.reduce((bits, letter) => bits | (1 << letter), 0);
    return words.filter((word) => (word.letters & ~shown) === 0 && this.jumps(word) === 0);
  }

  grid(alphabet: string): Grid {
    let letters = "";
    for (const letter of this.tiles) letters += alphabet.charAt(letter);
    return { rows: this.side, columns: this.side, letters };
  }
}
