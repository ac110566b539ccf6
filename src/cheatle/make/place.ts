/** Searches for one board on which a few words can all be traced. */
import { countBits, sum } from "../../core/numbers.ts";
import { type Random, shuffled } from "../../core/random.ts";
import { Sketch, type Spelling } from "./sketch.ts";

export interface Placing {
  readonly words: readonly Spelling[];
  /** The board must not spell these words. */
  readonly forbidden: readonly Spelling[];
  /** The board may spell these words, but not in a straight line. */
  readonly unprintable: readonly Spelling[];
  readonly side: number;
  readonly steps: number;
}

/** Counts the tiles of each letter that the words need, which is as many as any one of them has. */
export function tilesNeeded(words: readonly Spelling[]): number[] {
  const needed = new Array<number>(32).fill(0);
  for (const { tiles } of words) {
    const own = new Array<number>(32).fill(0);
    for (const tile of tiles) needed[tile] = Math.max(needed[tile] as number, ++(own[tile] as number));
  }
  return needed;
}

/**
 * The odds against keeping a change for each jump that it adds. At 20 the walk placed 29 sets of five words in 40,
 * at 300 it placed all, and at 1,000 it began to stick on sets of seven.
 */
const ODDS = 400;
/** A spare tile is changed, and not moved, once in this many times. */
const CHANGE_EVERY = 4;

/**
 * The Metropolis walk: it swaps two tiles or changes a spare one, and keeps a change that adds jumps only by
 * chance. Counting jumps, and not placed words, gives it a slope to follow, and every needed tile is always on the board.
 */
export function place(
  { words, forbidden, unprintable, side, steps }: Placing,
  random: Random,
): Sketch | undefined {
  const size = side * side;
  const needed = tilesNeeded(words);
  if (sum(needed) > size) return undefined;
  const pool = words.flatMap(({ tiles }) => tiles);
  const first = needed.flatMap((count, letter) => new Array<number>(count).fill(letter));
  while (first.length < size) first.push(pool[random(pool.length)] as number);
  const sketch = new Sketch(side, shuffled(first, random));
  const { tiles } = sketch;

  /** The list holds the words, and then each unwanted word that a board has been seen to have. */
  const watched = [...words];
  const banned = new Set(forbidden);
  const isAtFault = (word: Spelling): boolean =>
    sketch.jumps(word) === 0 && (banned.has(word) || sketch.readsStraight(word));
  const faultsOf = (index: number): number => {
    const word = watched[index] as Spelling;
    return index < words.length ? sketch.jumps(word) : Number(isAtFault(word));
  };
  let faults = watched.map((_, index) => faultsOf(index));
  let next = [...faults];
  let total = sum(faults);

  for (let step = 0; step < steps; step++) {
    if (total === 0) {
      const unwanted = sketch.spelled([...new Set([...forbidden, ...unprintable])]).filter(isAtFault);
      if (unwanted.length === 0) return sketch;
      watched.push(...unwanted);
      faults = watched.map((_, index) => faultsOf(index));
      total = sum(faults);
    }
    const cell = random(size);
    const old = tiles[cell] as number;
    const isSpare = countBits(sketch.cellsShowing(old)) > (needed[old] as number);
    const other = isSpare && random(CHANGE_EVERY) === 0 ? -1 : random(size);
    const letter = (other < 0 ? pool[random(pool.length)] : tiles[other]) as number;
    if (letter === old) continue;
    sketch.put(cell, letter);
    if (other >= 0) sketch.put(other, old);

    let allowed = total;
    while (random(ODDS) === 0) allowed++;
    const changed = (1 << old) | (1 << letter);
    let nextTotal = 0;
    for (let index = 0; index < watched.length && nextTotal <= allowed; index++) {
      const count =
        (watched[index] as Spelling).letters & changed ? faultsOf(index) : (faults[index] as number);
      next[index] = count;
      nextTotal += count;
    }
    if (nextTotal <= allowed) {
      [faults, next, total] = [next, faults, nextTotal];
    } else {
      sketch.put(cell, old);
      if (other >= 0) sketch.put(other, letter);
    }
  }
  return undefined;
}
