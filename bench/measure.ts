/** One line of the benchmark's table. */
export type Row = readonly [work: string, measured: string, target: string];

/** How many times each side of a comparison runs. The sides take turns, so that drift in the machine hits both. */
export const RUNS = 7;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

type Measurement = () => number | Promise<number>;

/** The median of each measurement, over runs in which they take turns. */
export async function alternate<const Sides extends readonly Measurement[]>(
  sides: Sides,
  runs: number = RUNS,
): Promise<{ [Side in keyof Sides]: number }> {
  const samples = sides.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [side, measure] of sides.entries()) samples[side]?.push(await measure());
  }
  return samples.map(median) as { [Side in keyof Sides]: number };
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}
