/** Estimates how hard a board's top words are to find. docs/calendar.md gives the method. */
import type { Grid } from "../core/grid.ts";
import { lowestBit, sum } from "../core/numbers.ts";
import { FAMILIAR, flagsOf, type Lexicon, rarityOf } from "../lexicon/lexicon.ts";
import { cellsShowing, NEIGHBOURS } from "./dice.ts";
import { SIDE } from "./puzzle.ts";
import { tilesOf } from "./tiles.ts";

/** Each of these features adds so much to a word's effort. */
const EFFORT = { rarity: 4, tile: 1, noLead: 4, turn: 1, diagonal: 1, crossing: 2, hiddenStart: 2 };
/** Levels 2 to 5 begin at these efforts. Boards that are dealt to no level centre on 102 in every built-in language. */
const LEAST_EFFORTS = [90, 98, 106, 114];
/** A shorter word leads the eye on only if it has this many letters. */
const SHORTEST_LEAD = 4;

/** Gives the part of a word's effort that is the same on any board. */
export function wordEffort(lexicon: Lexicon, word: string): number {
  let hasLead = false;
  for (let length = SHORTEST_LEAD; length < word.length; length++)
    hasLead ||= (flagsOf(lexicon, word.slice(0, length)) & FAMILIAR) !== 0;
  return (
    EFFORT.rarity * rarityOf(lexicon, word) +
    EFFORT.tile * tilesOf(word, lexicon.language).length +
    (hasLead ? 0 : EFFORT.noLead)
  );
}

/** Gives the effort of a word's easiest path on a dealt board. */
export function pathEffort({ language }: Lexicon, { letters }: Grid, word: string): number {
  const tiles = tilesOf(word, language);
  /** `slanted` has a bit for each square of four tiles that the path has cut across, at that square's first cell. */
  const onward = (place: number, cell: number, lastStep: number, used: number, slanted: number): number => {
    if (place === tiles.length) return 0;
    let least = Number.POSITIVE_INFINITY;
    for (let cells = (NEIGHBOURS[cell] as number) & ~used; cells !== 0; cells &= cells - 1) {
      const next = lowestBit(cells);
      if (letters[next] !== tiles[place]) continue;
      const step = next - cell;
      const isDiagonal = next % SIDE !== cell % SIDE && next >> 2 !== cell >> 2;
      const square = isDiagonal
        ? 1 << (Math.min(cell >> 2, next >> 2) * SIDE + Math.min(cell % SIDE, next % SIDE))
        : 0;
      const effort =
        (place > 1 && step !== lastStep ? EFFORT.turn : 0) +
        (isDiagonal ? EFFORT.diagonal : 0) +
        (slanted & square ? EFFORT.crossing : 0);
      least = Math.min(least, effort + onward(place + 1, next, step, used | (1 << next), slanted | square));
    }
    return least;
  };
  let least = Number.POSITIVE_INFINITY;
  for (let cells = cellsShowing(letters, tiles.charAt(0)); cells !== 0; cells &= cells - 1) {
    const cell = lowestBit(cells);
    // Readers begin along the top and down the left.
    const start = cell < SIDE || cell % SIDE === 0 ? 0 : EFFORT.hiddenStart;
    least = Math.min(least, start + onward(1, cell, 0, 1 << cell, 0));
  }
  return least;
}

export function levelOf(lexicon: Lexicon, grid: Grid, goals: readonly string[]): number {
  const effort = sum(goals.map((word) => wordEffort(lexicon, word) + pathEffort(lexicon, grid, word)));
  return 1 + LEAST_EFFORTS.filter((least) => effort >= least).length;
}

/** Tells how far an effort is from those of a level. */
export function gapToLevel(effort: number, level: number): number {
  const [least = 0, tooMuch = Number.POSITIVE_INFINITY] = [
    LEAST_EFFORTS[level - 2],
    LEAST_EFFORTS[level - 1],
  ];
  return Math.max(0, least - effort, effort + 1 - tooMuch);
}
