#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError } from "../core/input-error.ts";
import { addDaily } from "./daily.ts";
import { addExport } from "./export.ts";
import { addMake } from "./make.ts";
import { say } from "./output.ts";
import { addServe } from "./serve.ts";
import { addSolve } from "./solve.ts";
import { addWords } from "./words.ts";

const BAD_INPUT = 2;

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
for (const add of [addServe, addDaily, addSolve, addMake, addWords, addExport]) add(program);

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
