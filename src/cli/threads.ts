/** Shares a long run of jobs among threads, and gives their results in order. */
import { availableParallelism, totalmem } from "node:os";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { Option } from "commander";
import type { Piscina } from "piscina";
import { InputError } from "../core/input-error.ts";
import { say } from "./output.ts";
import type { Outcome, Task } from "./task.ts";
import { wholeNumber } from "./values.ts";

const MOST_THREADS = 256;
/** Only this many jobs for each thread are read ahead of the oldest result, which keeps memory flat. */
const JOBS_AHEAD = 12;
/** Unless threads are asked for, the main one works alone for this long, as a shorter run would not repay their start. */
const ALONE_MS = 200;
/** Each worker is allowed this much, which leaves most of a machine's memory to other programs. */
const BYTES_A_WORKER = 400e6;
/** Worker threads cannot load TypeScript, so they run the build even when this module is run as source. */
const BUILT = new URL("../../dist/cli/", import.meta.url);

export function threadsOption(): Option {
  return new Option(
    "--threads <n>",
    "how many threads share long work (default: one for each core)",
  ).argParser(wholeNumber(1, MOST_THREADS));
}

/** A job goes to a worker only while another is waiting, so a single job, or one at a time, starts no thread. */
export async function* runInOrder<Setup, Job, Result>(
  task: Task<Setup, Job, Result>,
  setup: Setup,
  jobs: Iterable<Job> | AsyncIterable<Job>,
  wanted?: number,
): AsyncGenerator<Result> {
  const work = task.prepare(setup);
  // The limit goes by total memory, because macOS keeps its free memory near zero.
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  let threads = Math.max(1, Math.min(wanted ?? availableParallelism(), Math.floor(memory / BYTES_A_WORKER)));
  let pool: Promise<Piscina> | undefined;
  let [unfinished, workedMs, hasEnded] = [0, 0, false];

  const stopSharing = (error: Error): void => {
    if (threads > 1 && !hasEnded) say(`going on with one thread, as another failed: ${error.message}`);
    threads = 1;
  };
  const run = async (job: Job): Promise<Result | undefined> => {
    unfinished++;
    // The pause lets the jobs that are ready be counted, and a closed pipe be noticed.
    await setImmediate();
    const isLong = wanted !== undefined || workedMs >= ALONE_MS;
    if (threads > 1 && unfinished > 1 && isLong && !hasEnded) {
      pool ??= startPool(task.module, setup, threads, stopSharing);
      const outcome: Outcome<Result> | undefined = await (await pool).run(job).catch(stopSharing);
      if (outcome && "refusal" in outcome) throw new InputError(outcome.refusal);
      if (outcome) return outcome.result;
    }
    if (hasEnded) return undefined;
    const start = performance.now();
    const result = await work(job);
    workedMs += performance.now() - start;
    return result;
  };
  try {
    yield* Readable.from(jobs).map((job: Job) => run(job).finally(() => unfinished--), {
      concurrency: JOBS_AHEAD * threads,
    });
  } finally {
    hasEnded = true;
    await (await pool)?.destroy();
  }
}

async function startPool(
  module: string,
  setup: unknown,
  threads: number,
  onError: (error: Error) => void,
): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina({
    filename: new URL("task.js", BUILT).href,
    workerData: { module: new URL(module, BUILT).href, setup },
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: Number.POSITIVE_INFINITY,
    // A worker holds its next job, so that it does not wait while the main thread reads and writes.
    concurrentTasksPerWorker: 3,
    stricterFIFO: true,
  });
  return pool.on("error", (error: Error) => {
    onError(error);
    // The pool would otherwise keep its queue for a worker that never comes.
    void pool.destroy();
  });
}
