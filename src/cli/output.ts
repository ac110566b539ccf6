import { once } from "node:events";
import { styleText } from "node:util";

/** One line on standard error. */
export function say(message: string): void {
  const wipeProgress = process.stderr.isTTY ? "\r\x1b[K" : "";
  process.stderr.write(`${wipeProgress}wordgrid: ${message.replace(/\s*[\r\n]\s*/g, " ")}\n`);
}

/** Writes results, and waits for a slow reader so that memory stays flat. */
export async function write(text: string): Promise<void> {
  // Under pm2, `write` is replaced by one that returns nothing and never drains.
  if (process.stdout.write(text) === false) await once(process.stdout, "drain");
}

const COLOURED = !process.env.NO_COLOR && process.stdout.isTTY && process.stdout.hasColors();

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return COLOURED ? styleText(style, text) : text;
}
