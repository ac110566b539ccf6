/** Input for the programs that are timed, and their output. */
import { execFileSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { boardOf, rollDice } from "../src/cheatle/dice.ts";
import { seededRandom } from "../src/core/random.ts";
import { ENGLISH } from "../src/languages/en/tiles.ts";

/** Seeded rolls of the English dice, one a line. */
export function rolledBoards(count: number): string {
  const random = seededRandom("bench");
  return Array.from({ length: count }, () => `${boardOf(rollDice(ENGLISH, random)).letters}\n`).join("");
}

export function outputOf(program: string, args: readonly string[], inputFile: string): string {
  const input = openSync(inputFile, "r");
  try {
    return execFileSync(program, args, {
      stdio: [input, "pipe", "ignore"],
      encoding: "latin1",
      maxBuffer: 2 ** 28,
    });
  } finally {
    closeSync(input);
  }
}
