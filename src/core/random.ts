/** Gives seeded random numbers. */
import { hash } from "./hash.ts";

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const WARM_UP_ROUNDS = 12;

/** Makes an sfc32 generator. It uses only 32-bit integers, so every JavaScript engine gives the same run. */
export function seededRandom(seed: string): Random {
  let a = hash(`a${seed}`) | 0;
  let b = hash(`b${seed}`) | 0;
  let c = hash(`c${seed}`) | 0;
  let counter = 1;
  const random: Random = (bound) => {
    const output = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) % bound;
  };
  // Seeds for consecutive days differ in one character; these rounds spread that difference.
  for (let round = 0; round < WARM_UP_ROUNDS; round++) random(1);
  return random;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const pool = [...items];
  return items.flatMap(() => pool.splice(random(pool.length), 1));
}

/** Draws a place in `weights`, with a chance in proportion to the whole number there. */
export function drawByWeight(weights: readonly number[], random: Random): number {
  let ticket = random(weights.reduce((total, weight) => total + weight, 0));
  return weights.findIndex((weight) => {
    ticket -= weight;
    return ticket < 0;
  });
}
