/** Times long commands on one thread and on two, and what being ready for threads costs a short one. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CLI } from "../src/testing/wordgrid.ts";
import { outputOf, rolledBoards } from "./commands.ts";
import { alternate, figure, median, millisecondsOf, type Row } from "./measure.ts";
import { peakMegabytes } from "./memory.ts";

const BOARDS = 100_000;
const SOLVE = ["solve", "cheatle", "-", "--totals"];
const BOARD = "cats/qite/beef/rnod";

export async function benchThreads(folder: string): Promise<Row[]> {
  const boards = rolledBoards(BOARDS);
  const [many, none] = [join(folder, "many.txt"), join(folder, "none.txt")];
  writeFileSync(many, boards.repeat(10));
  writeFileSync(none, "");
  const run = (args: readonly string[], input: string = none): string =>
    outputOf(process.execPath, args, input);
  const dealt = [
    CLI,
    "daily",
    "cheatle",
    "--day",
    "2040-01-01",
    "--days",
    "100",
    "--json",
    "--language",
    "es",
  ];
  return [
    await speedUp("`solve -` on a million boards", (threads) => run([CLI, ...SOLVE, ...threads], many)),
    await speedUp("`daily` for 100 Spanish Cheatles past the calendar's end", (threads) =>
      run([...dealt, ...threads]),
    ),
    await flatMemory(boards),
    await shortWork(run),
  ];
}

async function speedUp(work: string, output: (threads: readonly string[]) => string): Promise<Row> {
  const outputs = new Set<string>();
  const timed = (threads: string) => (): Promise<number> =>
    millisecondsOf(() => outputs.add(output(["--threads", threads])));
  const [one, two] = await alternate([timed("1"), timed("2")], 3);
  if (outputs.size > 1) throw new Error(`Threads changed the output of ${work}.`);
  const measured = `${figure(one / two)} times as fast: ${figure(two / 1000)} s against ${figure(one / 1000)} s`;
  return [`${work}, two threads against one`, measured, "1.6 times"];
}

async function flatMemory(boards: string): Promise<Row> {
  const child = spawn(process.execPath, [CLI, ...SOLVE, "--threads", "2"], {
    stdio: ["pipe", "pipe", "ignore"],
  });
  for (let copy = 0; copy < 40; copy++) child.stdin.write(boards);
  const peaks: number[] = [];
  let answered = 0;
  createInterface(child.stdout).on("line", () => {
    if (++answered % (10 * BOARDS) === 0) peaks.push(peakMegabytes(child.pid));
    if (answered === 40 * BOARDS) child.stdin.end();
  });
  await once(child, "close");
  return [
    "Peak memory on two threads, after each of four million boards",
    `${peaks.map(figure).join(", ")} MB`,
    "Flat",
  ];
}

async function shortWork(run: (args: readonly string[]) => string): Promise<Row> {
  const oneThread = ["--threads", "1"];
  const single = (args: readonly string[]) => (): Promise<number> => millisecondsOf(() => run(args));
  const [own, theirs] = await alternate(
    [single([CLI, "solve", "cheatle", BOARD]), single([CLI, "solve", "cheatle", BOARD, ...oneThread])],
    21,
  );
  const [ownFirst, theirFirst] = await alternate(
    [
      async () => (await turns([CLI, ...SOLVE], 1))[0] ?? 0,
      async () => (await turns([CLI, ...SOLVE, ...oneThread], 1))[0] ?? 0,
    ],
    21,
  );
  const [ownTurn, theirTurn] = await alternate([
    async () => median(await turns([CLI, ...SOLVE], 3000)),
    async () => median(await turns([CLI, ...SOLVE, ...oneThread], 3000)),
  ]);
  const compared = (ours: number, others: number): string => `${figure(ours)} ms against ${figure(others)}`;
  return [
    "Short work, against `--threads 1`",
    `One board: ${compared(own, theirs)}. Sent and waited for: ${compared(ownFirst, theirFirst)} at the start, then ${compared(ownTurn, theirTurn)}`,
    "No slower",
  ];
}

/** Gives the wait for each answer, for a program that sends a board only once it has the last. The first includes the start. */
async function turns(args: readonly string[], count: number): Promise<number[]> {
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "ignore"] });
  const waits: number[] = [];
  while (waits.length < count) {
    const start = performance.now();
    child.stdin.write("catsqitebeefrnod\n");
    await once(child.stdout, "data");
    waits.push(performance.now() - start);
  }
  child.stdin.end();
  await once(child, "close");
  return waits;
}
