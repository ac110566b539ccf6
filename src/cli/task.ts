/** Describes work that any thread can do. Piscina runs this module's default export in each worker thread. */
import { workerData } from "node:worker_threads";
import { InputError } from "../core/input-error.ts";

type Work<Job, Result> = (job: Job) => Result | Promise<Result>;

/** The setup, the jobs and the results are copied between threads, so they are plain data. */
export interface Task<Setup, Job, Result> {
  /** This names the module whose default export is the task, starting from dist/cli. */
  readonly module: string;
  /** Runs once in each thread. */
  prepare(setup: Setup): Work<Job, Result>;
}

/** An `InputError` would lose its class on the way between threads, so its message goes instead. */
export type Outcome<Result> = { readonly result: Result } | { readonly refusal: string };

let work: Work<unknown, unknown> | undefined;

export default async function workInThread(job: unknown): Promise<Outcome<unknown>> {
  const { default: task } = (await import(workerData.module)) as { default: Task<unknown, unknown, unknown> };
  work ??= task.prepare(workerData.setup);
  try {
    return { result: await work(job) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
