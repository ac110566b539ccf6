/** Work that any thread can do. A worker thread starts in this file. */
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../core/input-error.ts";

export type Work<Job, Result> = (job: Job) => Result | Promise<Result>;

/** The setup, the jobs and the results are copied between threads, so they are plain data. */
export interface Task<Setup, Job, Result> {
  /** The address of a module whose default export is this task. */
  readonly module: string;
  /** Runs once in each thread. */
  prepare(setup: Setup): Work<Job, Result> | Promise<Work<Job, Result>>;
}

/** An `InputError` would lose its class on the way between threads, so its message goes instead. */
export type Outcome<Result> = { readonly result: Result } | { readonly refusal: string };

export async function outcomeOf<Job, Result>(work: Work<Job, Result>, job: Job): Promise<Outcome<Result>> {
  try {
    return { result: await work(job) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

if (parentPort && workerData?.module) {
  const port = parentPort;
  const { default: task } = (await import(workerData.module)) as { default: Task<unknown, unknown, unknown> };
  const work = await task.prepare(workerData.setup);
  // One job at a time, so that the answers keep their order.
  let last = Promise.resolve();
  port.on("message", (job: unknown) => {
    last = last.then(async () => port.postMessage(await outcomeOf(work, job)));
  });
  port.postMessage("ready");
}
