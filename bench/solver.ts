/** Times the command line's solver against a baseline program. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../src/testing/wordgrid.ts";
import { outputOf, rolledBoards } from "./commands.ts";
import { alternate, figure, millisecondsOf, type Row } from "./measure.ts";

const BOARDS = 200_000;

export interface SolverInputs {
  /** A program, or its C source, that takes a word list and prints `board words score` for each line read. */
  readonly baseline: string;
  readonly words?: string | undefined;
}

export async function benchSolver(folder: string, { baseline, words }: SolverInputs): Promise<Row[]> {
  const [many, none] = [join(folder, "many.txt"), join(folder, "none.txt")];
  writeFileSync(many, rolledBoards(BOARDS));
  writeFileSync(none, "");
  const list = words ?? join(folder, "words.txt");
  if (!words) writeFileSync(list, outputOf(process.execPath, [CLI, "words"], none));
  const solve = ["solve", "cheatle", "-", "--totals", "--scoring", "classic", "--words", list];
  const ours = [CLI, ...solve, "--threads", "1"];

  const rate = (program: string, args: string[]) => async (): Promise<number> => {
    const startUp = await millisecondsOf(() => outputOf(program, args, none));
    return (1000 * BOARDS) / ((await millisecondsOf(() => outputOf(program, args, many))) - startUp);
  };
  const program = baseline.endsWith(".c") ? join(folder, "baseline") : baseline;
  if (program !== baseline) execFileSync("cc", ["-O3", "-march=native", "-o", program, baseline]);
  if (outputOf(process.execPath, ours, many).replaceAll("/", "") !== outputOf(program, [list], many)) {
    throw new Error("The solver and the baseline disagree.");
  }
  const [own, theirs] = await alternate([rate(process.execPath, ours), rate(program, [list])]);
  const measured = `${figure(own / theirs)} times the baseline: ${figure(own)} against ${figure(theirs)} a second`;
  return [["Solve rolled boards, on one thread", measured, "2.5 times the baseline"]];
}
