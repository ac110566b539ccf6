import { type ReadonlySignal, signal } from "@preact/signals";

/** A download is code that is fetched later, once. Browsers remember a failed import, so only a reload tries again. */
export interface Download<Value> {
  readonly outcome: ReadonlySignal<Value | "failed" | undefined>;
  start(): Promise<Value | "failed">;
}

export function download<Value>(load: () => Promise<Value>): Download<Value> {
  const outcome = signal<Value | "failed" | undefined>(undefined);
  let started: Promise<Value | "failed"> | undefined;
  const run = async (): Promise<Value | "failed"> => {
    outcome.value = await load().catch(() => "failed" as const);
    return outcome.value;
  };
  return { outcome, start: () => (started ??= run()) };
}
