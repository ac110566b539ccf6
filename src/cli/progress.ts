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

/** For jobs that print results: only someone who watches a terminal while the results go elsewhere needs it. */
export function progressBesideOutput(doing: string, total?: number): Progress | undefined {
  return process.stderr.isTTY && !process.stdout.isTTY ? startProgress(doing, total) : undefined;
}
