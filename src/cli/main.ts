#!/usr/bin/env node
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
  export: async () => (await import("./export.ts")).addExport,
};

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")) as {
  version: string;
};

const program = new Command("wordgrid")
  .description("Cheatle and Griddle: serve, export, deal and solve two daily word games.")
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text) => say(text.replace(/^error: /, "").trim()) })
  .addHelpText(
    "after",
    `
Examples:
  wordgrid serve                               play at http://127.0.0.1:8080/
  wordgrid daily cheatle                       today's board, with no spoilers
  wordgrid solve cheatle cats/qite/beef/rnod   every word on a board
  wordgrid make Margaret birthday cake         a puzzle of your own, as a link
  wordgrid export site                         a static copy of the site`,
  );
// A command starts sooner without the others' modules. Help and mistakes need them all.
const named = Object.entries(COMMANDS).find(([name]) => name === process.argv[2]);
for (const load of named ? [named[1]] : Object.values(COMMANDS)) (await load())(program);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  say(`cannot write the output: ${error.message}`);
  process.exit(1);
});
process.stderr.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else if (error instanceof InputError) {
    say(error.message);
    process.exitCode = BAD_INPUT;
  } else throw error;
}

// Under pm2, its channel would keep a server that has stopped, or never started, looking alive.
if (process.connected) process.exit();
