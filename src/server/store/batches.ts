/** Statements come in only a few sizes, since each other size would be one more for SQLite to keep. */

const BATCH_SIZES = [128, 16, 1];
const LIST_LENGTHS = [1, 16, 128];

export function inBatches<Item>(items: readonly Item[], sizes: readonly number[] = BATCH_SIZES): Item[][] {
  const batches: Item[][] = [];
  let start = 0;
  for (const size of sizes) {
    for (; start + size <= items.length; start += size) batches.push(items.slice(start, start + size));
  }
  return batches;
}

/** Keys that are only looked up need fewer statements, as a list can be padded with empty ones. */
export function inPaddedLists(keys: readonly string[]): string[][] {
  const length = LIST_LENGTHS.find((each) => each >= keys.length) ?? Math.max(...LIST_LENGTHS);
  return Array.from({ length: Math.ceil(keys.length / length) }, (_, list) =>
    Array.from({ length }, (_, place) => keys[list * length + place] ?? ""),
  );
}
