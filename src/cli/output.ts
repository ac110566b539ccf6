/** Results go to standard output, and messages and progress to standard error. */
import { once } from "node:events";
import { styleText } from "node:util";
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";

/** Writes one line on standard error. */
export function say(message: string): void {
  const wipeProgress = process.stderr.isTTY ? "\r\x1b[K" : "";
  process.stderr.write(`${wipeProgress}wordgrid: ${message.replace(/\s*[\r\n]\s*/g, " ")}\n`);
}

/** Writes results, and waits for a slow reader so that memory stays flat. */
export async function write(text: string): Promise<void> {
  // Under pm2, `write` is replaced by one that returns nothing and never drains.
  if (process.stdout.write(text) === false) await once(process.stdout, "drain");
}

/** A worker thread cannot see the terminal, so it takes the main thread's word. */
const COLOURED = isMainThread
  ? !process.env.NO_COLOR && process.stdout.isTTY && process.stdout.hasColors()
  : getEnvironmentData("coloured");
setEnvironmentData("coloured", Boolean(COLOURED));

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return COLOURED ? styleText(style, text, { validateStream: false }) : text;
}

export interface Progress {
  step(count?: number): void;
  end(): void;
}

const TERMINAL_EVERY_MS = 200;
const LOG_EVERY_MS = 2000;

/** Reports a job on standard error once it has run for a while: in place on a terminal, else line by line. */
export function startProgress(doing: string, total?: number): Progress {
  const { stderr } = process;
  const every = stderr.isTTY ? TERMINAL_EVERY_MS : LOG_EVERY_MS;
  let due = performance.now() + every;
  let done = 0;
  return {
    step(count = 1) {
      done += count;
      if (performance.now() < due) return;
      due = performance.now() + every;
      const text = `${doing}: ${done}${total === undefined ? "" : ` of ${total}`}`;
      stderr.write(stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
    },
    end() {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}

/** A job that prints results shows progress only to someone who watches a terminal while the results go elsewhere. */
export function progressBesideOutput(doing: string, total?: number): Progress | undefined {
  return process.stderr.isTTY && !process.stdout.isTTY ? startProgress(doing, total) : undefined;
}
