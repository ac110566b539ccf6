/** Puts the commands together, and turns bad input into one line and an exit code. */
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError } from "../core/input-error.ts";
import { say } from "./output.ts";

const BAD_INPUT = 2;

const COMMANDS: Readonly<Record<string, () => Promise<(program: Command) => void>>> = {
  serve: async () => (await import("./serve.ts")).addServe,
  daily: async () => (await import("./daily.ts")).addDaily,
  solve: async () => (await import("./solve.ts")).addSolve,
  make: async () => (await import("./make.ts")).addMake,
  words: async () => (await import("./words.ts")).addWords,
  plan: async () => (await import("./plan.ts")).addPlan,
  init: async () => (await import("./init.ts")).addInit,
  export: async () => (await import("./export.ts")).addExport,
  admin: async () => (await import("./admin/admin.ts")).addAdmin,
};

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")) as {
  version: string;
};

const EXAMPLES = `
Examples:
  wordgrid serve                               play at http://127.0.0.1:8080/
  wordgrid daily cheatle                       today's board, with no spoilers
  wordgrid solve cheatle cats/qite/beef/rnod   every word on a board
  wordgrid make Margaret birthday cake         a puzzle of your own, as a link
  wordgrid init                                a site file, for your own name and days
  wordgrid export site                         a static copy of the site`;

/** Gives the exit code. */
export async function runProgram(args: readonly string[]): Promise<number> {
  const program = new Command("wordgrid")
    .description("Cheatle and Griddle: serve, export, deal and solve two daily word games.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => say(text.replace(/^error: /, "").trim()) })
    .addHelpText("after", EXAMPLES);
  // A command starts sooner without the others' modules. Help and mistakes need them all.
  const named = Object.entries(COMMANDS).find(([name]) => name === args[0]);
  for (const load of named ? [named[1]] : Object.values(COMMANDS)) (await load())(program);
  try {
    await program.parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    if (!(error instanceof InputError)) throw error;
    say(error.message);
    return BAD_INPUT;
  }
}
