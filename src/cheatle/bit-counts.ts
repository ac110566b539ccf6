/**
 * Counts bits for the solver's inner loops. JavaScript cannot ask the processor to, and a table does it sooner than the
 * arithmetic in core/numbers.ts, which needs no table and so serves everywhere else.
 */
import { countBits as countSlowly } from "../core/numbers.ts";

const COUNTS = new Uint8Array(1 << 16);

// Copied in rows, since counting each entry would add milliseconds to every start.
const ROWS = Array.from({ length: 9 }, (_, high) =>
  Uint8Array.from({ length: 256 }, (_, low) => high + countSlowly(low)),
);
for (let high = 0; high < 256; high++) COUNTS.set(ROWS[countSlowly(high)] as Uint8Array, high << 8);

export function countBits(bits: number): number {
  return (COUNTS[bits & 0xffff] as number) + (COUNTS[bits >>> 16] as number);
}
