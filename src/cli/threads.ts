/** Shares a long run of jobs among threads, and gives their results in order. The main thread is one of them. */
import { availableParallelism, totalmem } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { Option } from "commander";
import { InputError } from "../core/input-error.ts";
import { say } from "./output.ts";
import { type Outcome, outcomeOf, type Task } from "./task.ts";
import { wholeNumber } from "./values.ts";

const MOST_THREADS = 256;
/** Enough that a worker is not left idle while the main thread is in a long job of its own. */
const JOBS_A_WORKER = 6;
/** Results that may wait for an earlier one, for each thread. This keeps memory flat. */
const RESULTS_A_THREAD = 24;
/** About what a worker takes to start. Left to choose, a run adds one each time that it has worked so long. */
const START_MS = 60;
/** So that workers leave most of a machine's memory to others. */
const BYTES_A_WORKER = 400e6;

export function threadsOption(): Option {
  return new Option("--threads <n>", "how many threads share long work (default: as many as pay)").argParser(
    wholeNumber(1, MOST_THREADS),
  );
}

/** Workers start only when jobs are waiting, so a single job, or one at a time, pays nothing for them. */
export async function* runInOrder<Setup, Job, Result>(
  task: Task<Setup, Job, Result>,
  setup: Setup,
  jobs: Iterable<Job> | AsyncIterable<Job>,
  threads?: number,
): AsyncGenerator<Result> {
  const work = await task.prepare(setup);
  // Not the free memory, which macOS keeps near nothing.
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const mostWorkers = Math.min((threads ?? availableParallelism()) - 1, memory / BYTES_A_WORKER);
  const workers: TaskWorker<Job, Result>[] = [];
  let workedMs = 0;

  const freeWorker = (): TaskWorker<Job, Result> | undefined => {
    const [free] = workers.filter(({ room }) => room > 0).sort((a, b) => b.room - a.room);
    // One at a time, so that a short run never starts many.
    const wanted = threads ? mostWorkers : Math.min(mostWorkers, workedMs / START_MS);
    if (!free && workers.length + 1 <= wanted) workers.push(new TaskWorker(task.module, setup));
    return free;
  };
  const workHere = async (job: Job): Promise<Outcome<Result>> => {
    const start = performance.now();
    const outcome = await outcomeOf(work, job);
    workedMs += performance.now() - start;
    return outcome;
  };

  const source = (async function* () {
    yield* jobs;
  })();
  const outcomes: Promise<Outcome<Result>>[] = [];
  let next: Promise<IteratorResult<Job>> | undefined = source.next();
  try {
    while (next || outcomes.length > 0) {
      const hasRoom = outcomes.length < RESULTS_A_THREAD * (1 + workers.length);
      // The oldest result goes first, and never waits for more input.
      const event: Outcome<Result> | IteratorResult<Job> = await Promise.race([
        ...outcomes.slice(0, 1),
        ...(next && hasRoom ? [next] : []),
      ]);
      if ("refusal" in event) throw new InputError(event.refusal);
      if ("result" in event) {
        outcomes.shift();
        yield event.result;
      } else if (event.done) next = undefined;
      else {
        next = source.next();
        // The pause also lets workers' answers in, and a closed pipe be noticed.
        const paused = setImmediate();
        const isMoreWaiting = await Promise.race([next.then(({ done }) => !done), paused]);
        await paused;
        const worker = isMoreWaiting ? freeWorker() : undefined;
        outcomes.push(worker ? worker.run(event.value) : Promise.resolve(await workHere(event.value)));
      }
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}

/** Answers jobs in the order given. Its first message says that it is ready. */
class TaskWorker<Job, Result> {
  private readonly worker: Worker;
  private readonly waiting: ((outcome: Outcome<Result>) => void)[] = [];
  private isReady = false;

  constructor(module: string, setup: unknown) {
    this.worker = new Worker(new URL("./task.js", import.meta.url), { workerData: { module, setup } })
      .on("message", (outcome: Outcome<Result>) => {
        this.isReady = true;
        this.waiting.shift()?.(outcome);
      })
      .on("error", (error: Error) => {
        if (this.isReady) throw error;
        say(`going on without a thread that could not start: ${error.message}`);
      });
  }

  /** How many more jobs it may be given. */
  get room(): number {
    return this.isReady ? JOBS_A_WORKER - this.waiting.length : 0;
  }

  run(job: Job): Promise<Outcome<Result>> {
    this.worker.postMessage(job);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  stop(): Promise<number> {
    return this.worker.terminate();
  }
}
