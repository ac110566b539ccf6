/** The commands for words and calendars share these helpers. */
import type { Command } from "commander";
import { type Day, newestDay, parseDay } from "../../src/core/day.ts";

export function parseComingDay(text: string): Day {
  if (parseDay(text) <= newestDay(Date.now())) throw new Error(`${text} has begun, so it cannot change.`);
  return text;
}

/** Runs a command, and prints a failure as one line. */
export async function run(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
