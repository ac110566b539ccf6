import { sum } from "./scored-word.ts";

/** How far a puzzle is from keeping all its promises: 0 when it keeps them. */
export function totalShortfall(shortfalls: Readonly<Record<string, number>>): number {
  return sum(Object.values(shortfalls));
}

/** The puzzle, with the promises that it breaks listed as `unkept` if there are any. */
export function owningUp<Puzzle extends object, Name extends string>(
  puzzle: Puzzle,
  promises: Readonly<Record<Name, string>>,
  shortfalls: Readonly<Record<Name, number>>,
): Puzzle & { readonly unkept?: readonly string[] } {
  const names = Object.keys(promises) as Name[];
  const unkept = names.filter((name) => shortfalls[name] > 0).map((name) => promises[name]);
  return unkept.length > 0 ? { ...puzzle, unkept } : puzzle;
}
