/** The command line's solver, against a baseline program and, if one is given, another build. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { boardOf, rollDice } from "../src/cheatle/dice.ts";
import { seededRandom } from "../src/core/random.ts";
import { ENGLISH } from "../src/languages/english.ts";
import { CLI } from "../src/testing/wordgrid.ts";
import { alternate, figure, millisecondsOf, type Row } from "./measure.ts";
import { peakMegabytes } from "./memory.ts";

const BOARDS = 100_000;

export interface SolverInputs {
  /** A program, or its C source, that takes a word list and prints `board words score` for each line read. */
  readonly baseline: string;
  /** Another build of the command. */
  readonly against?: string | undefined;
  readonly words?: string | undefined;
}

export async function benchSolver(
  folder: string,
  { baseline, against, words }: SolverInputs,
): Promise<Row[]> {
  const random = seededRandom("bench");
  const boards = Array.from({ length: BOARDS }, () => `${boardOf(rollDice(ENGLISH, random)).letters}\n`).join(
    "",
  );
  const [many, none] = [join(folder, "many.txt"), join(folder, "none.txt")];
  writeFileSync(many, boards);
  writeFileSync(none, "");
  const list = words ?? "data/accepted.txt";
  const ours = [CLI, "solve", "cheatle", "-", "--totals", "--scoring", "classic", "--words", list];

  const rate = (program: string, args: string[]) => async (): Promise<number> => {
    const startUp = await millisecondsOf(() => outputOf(program, args, none));
    return (1000 * BOARDS) / ((await millisecondsOf(() => outputOf(program, args, many))) - startUp);
  };
  const program = baseline.endsWith(".c") ? join(folder, "baseline") : baseline;
  if (program !== baseline) execFileSync("cc", ["-O3", "-march=native", "-o", program, baseline]);
  if (outputOf(process.execPath, ours, many).replaceAll("/", "") !== outputOf(program, [list], many)) {
    throw new Error("The solver and the baseline disagree.");
  }
  const otherBuild = against ? [rate(process.execPath, ours.with(0, against))] : [];
  const [own, theirs, other] = await alternate([
    rate(process.execPath, ours),
    rate(program, [list]),
    ...otherBuild,
  ]);
  const measured = `${figure(own / theirs)} times the baseline: ${figure(own)} against ${figure(theirs)} a second`;
  return [
    ["Solve rolled boards", measured, "2 times the baseline"],
    ...(other
      ? [["The same, against the build given", `${figure(own / other)} times its rate`, "No slower"] as const]
      : []),
    await flatMemory(ours, boards),
  ];
}

function outputOf(program: string, args: readonly string[], inputFile: string): string {
  const input = openSync(inputFile, "r");
  try {
    return execFileSync(program, args, {
      stdio: [input, "pipe", "ignore"],
      encoding: "latin1",
      maxBuffer: 2 ** 28,
    });
  } finally {
    closeSync(input);
  }
}

async function flatMemory(args: readonly string[], boards: string): Promise<Row> {
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "ignore"] });
  for (let copy = 0; copy < 10; copy++) child.stdin.write(boards);
  const peaks: number[] = [];
  let answered = 0;
  createInterface(child.stdout).on("line", () => {
    if (++answered % BOARDS === 0) peaks.push(peakMegabytes(child.pid));
    if (answered === 10 * BOARDS) child.stdin.end();
  });
  await once(child, "close");
  const [early = 0, late = 0] = [peaks[0], peaks.at(-1)];
  return ["Peak memory after a million boards", `${figure(late / early)} times that after 100,000`, "Flat"];
}
