#!/usr/bin/env node
import { say } from "./output.ts";
import { runProgram } from "./program.ts";

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  say(`cannot write the output: ${error.message}`);
  process.exit(1);
});
process.stderr.on("error", () => {});

const code = await runProgram(process.argv.slice(2));
// A command that went on past a mistake has set its own code.
process.exitCode ||= code;

// Under pm2, its channel would keep a server that has stopped, or never started, looking alive.
if (process.connected) process.exit();
