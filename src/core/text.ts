/** Gives "1 tile" or "2 tiles", for errors and the command line. Pages use their catalogue instead. */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Splits a list that has spaces or lines between its items. */
export function itemsOf(list: string): string[] {
  return list.match(/\S+/g) ?? [];
}

export const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";

const patterns = new Map<string, RegExp>();

/** Matches text made only of an alphabet's letters. */
export function wordPattern(alphabet: string): RegExp {
  const pattern = patterns.get(alphabet) ?? new RegExp(`^[${alphabet === A_TO_Z ? "a-z" : alphabet}]+$`);
  if (!patterns.has(alphabet)) patterns.set(alphabet, pattern);
  return pattern;
}
