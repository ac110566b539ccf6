/** Shares words out among boards, so that words with letters and pairs of letters in common go together. */
import { sum } from "../../core/numbers.ts";
import { type Random, shuffled } from "../../core/random.ts";
import { tilesNeeded } from "./place.ts";
import type { Spelling } from "./sketch.ts";

/** Of 160 sets of words, a 5×5 board took all with a difficulty under 51, half of those near 55, and none from 60. */
export const HOPELESS = 60;
const TILES = 25;
const TRIALS_A_WORD = 120;

/** Adds the tiles that words need to the pairs of letters that must touch. */
export function difficulty(words: readonly Spelling[]): number {
  const pairs = new Set<number>();
  for (const { tiles } of words)
    for (let place = 1; place < tiles.length; place++)
      pairs.add((1 << (tiles[place] as number)) | (1 << (tiles[place - 1] as number)));
  const needed = sum(tilesNeeded(words));
  return needed + pairs.size + (needed > TILES ? HOPELESS : 0);
}

/** Gives up to `count` groups, the hardest first, each in the words' own order. */
export function shareOut(words: readonly Spelling[], count: number, random: Random): Spelling[][] {
  const homes = shuffled(
    words.map((_, index) => index % count),
    random,
  );
  const group = (home: number): Spelling[] => words.filter((_, index) => homes[index] === home);
  // The high power makes the hardest board count for most.
  const strain = (home: number): number => {
    const hardness = difficulty(group(home));
    return hardness * hardness * hardness * hardness;
  };
  const strains = Array.from({ length: count }, (_, home) => strain(home));

  for (let trial = 0; trial < TRIALS_A_WORD * words.length; trial++) {
    const [one, other] = [random(words.length), random(words.length)];
    const [from, to] = [homes[one] as number, homes[other] as number];
    if (from === to) continue;
    homes[one] = to;
    if (random(3) > 0) homes[other] = from;
    const [left, joined] = [strain(from), strain(to)];
    if (left + joined <= (strains[from] as number) + (strains[to] as number))
      [strains[from], strains[to]] = [left, joined];
    else [homes[one], homes[other]] = [from, to];
  }
  return strains
    .map((_, home) => group(home))
    .filter(({ length }) => length > 0)
    .sort((a, b) => difficulty(b) - difficulty(a));
}
