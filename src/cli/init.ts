/** `wordgrid init` writes a site file for a new host to fill in. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { quote as forShell } from "shlex";
import { addDays, newestDay } from "../core/day.ts";
import { InputError } from "../core/input-error.ts";
import { withFiles } from "./files.ts";
import { write } from "./output.ts";

/** A copy lies beside the site file, where an editor finds it with no network and wherever the folder is moved. */
const SCHEMA = "site.schema.json";

const template = (day: string): string => `# yaml-language-server: $schema=./${SCHEMA}
#
# This is a site file. Every key is optional: to use one, take the # from the start of its lines.
# Indent with spaces, and put text in quotes if it has a # or a colon. Paths start from this folder.

# name: Harbour Games
# contact: games@example.org       # An email address, a web address or plain words, shown in About
# colour: "#0b5fa5"                # Any colour gives a readable light and dark theme
# logo: logo.svg                   # An SVG, PNG or JPEG, best if square

# games:
#   cheatle: Harbour Hunt
#   griddle: Harbour Ladder

# language: [en, es, fr, de]       # The main one first
# words: words.txt                 # Your own list, in place of the built-in one
# familiar: goals.txt              # The words that a puzzle may ask for
# encoding: windows-1252           # How those lists are saved, if not in UTF-8

# After changing the keys below, run "wordgrid plan --site" with this file's name.

# withdraw: [gale]                 # Words to take out of sight and play

# days:                            # Your own daily puzzles, with one to five words each
#   ${day}:
#     title: Regatta day
#     words: [regatta, harbour, anchor]
#     message: See you on the quay.
`;

const nextSteps = (
  file: string,
): string => `Wrote ${file}. Put your site's name, colour and days in it, and then:
  wordgrid plan --site ${file}            lay out your own days, if you have any
  wordgrid serve --site ${file}           see the site at http://127.0.0.1:8080/
  wordgrid export public --site ${file}   or write it as static pages
`;

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a site file, for your own name, colour, logo and days")
    .argument("[file]", "where to write it (default: site.yaml)")
    .option("--site <file>", "the same as [file]")
    .addHelpText("after", "\nExamples:\n  wordgrid init\n  wordgrid init harbour/site.yaml")
    .action((file: string | undefined, { site }: { site?: string }) => init(file ?? site ?? "site.yaml"));
}

async function init(file: string): Promise<void> {
  if (existsSync(file)) throw new InputError(`${file} is already there: edit it, or name another file`);
  withFiles(`cannot write ${file}`, () => {
    mkdirSync(dirname(file), { recursive: true });
    // The sample day has begun nowhere, and will not for a day, so it can still be planned.
    writeFileSync(file, template(addDays(newestDay(Date.now()), 2)), { flag: "wx" });
    const schema = join(dirname(file), SCHEMA);
    if (!existsSync(schema))
      writeFileSync(schema, readFileSync(new URL(`../../dist/${SCHEMA}`, import.meta.url)));
  });
  await write(nextSteps(forShell(file)));
}
