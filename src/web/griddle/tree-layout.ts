import type { Branch } from "../../griddle/solve.ts";

export interface PlacedBranch extends Branch {
  /** Each word has a line of its own, and a branch stands on the line of its first word. */
  readonly line: number;
  readonly parentLine: number;
}

export function placeBranches(branches: readonly Branch[], parentLine: number = 0): PlacedBranch[] {
  let next = parentLine;
  return branches.flatMap((branch) => {
    const line = next;
    next += branch.count;
    return [{ ...branch, line, parentLine }, ...placeBranches(branch.branches, line)];
  });
}
