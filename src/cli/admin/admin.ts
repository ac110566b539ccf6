/** `wordgrid admin` works on a server's database, whether or not the server is running. */
import { existsSync } from "node:fs";
import type { Command } from "commander";
import { Option } from "commander";
import { databaseOption } from "../database-option.ts";
import { keepOption } from "../kept-dailies.ts";
import { addCommand, SITE_LANGUAGES } from "../lexicon-options.ts";
import { say } from "../output.ts";
import { wholeNumber } from "../values.ts";

/** An open week's points are counted from its results' logs, and a week is open for under nine days. */
const FEWEST_DAYS_KEPT = 14;
const USUAL_DAYS_KEPT = 90;
const MOST_DAYS = 36_500;

const EXAMPLES = `
  wordgrid admin report --days 30
  wordgrid admin report --html report.html --site site.yaml
  wordgrid admin find zoe
  wordgrid admin erase 5f0c3a9e1b7d4c2a8e6f0b1d3c5a7e9f
  wordgrid admin backup backup.db --database ./results.db`;

export function addAdmin(program: Command): void {
  const about = "report on, tidy and back up a server's database";
  const admin = addCommand(program, "admin", about, EXAMPLES, SITE_LANGUAGES)
    .addOption(databaseOption())
    .addOption(keepOption())
    .option("-y, --yes", "do what cannot be undone without asking")
    .configureHelp({ showGlobalOptions: true })
    .hook("preAction", (command) => {
      // An earlier trial may have left a database there, whose backup would pass for the server's.
      const database = command.getOptionValue("database");
      if (command.getOptionValueSource("database") === "default" && existsSync(database))
        say(`using ${database}, as --database names no other`);
    });
  // Each action is loaded only when it runs, so that help starts without the server's libraries.
  admin
    .command("report")
    .description("show who plays, and how hard the puzzles were")
    .option("--days <n>", "only the last so many days (default: all)", wholeNumber(1, MOST_DAYS))
    .addOption(new Option("--json", "print one JSON object").conflicts("html"))
    .option("--html <file>", "write a page with charts")
    .action(async (_, command) => (await import("./report.ts")).report(command.optsWithGlobals()));
  admin
    .command("find")
    .description("list the nicknames and group names that hold a text, with their ids")
    .argument("<text>", "part of a name, or a whole id")
    .option("--json", "print one JSON object a line")
    .action(async (text, _, command) => (await import("./people.ts")).find(text, command.optsWithGlobals()));
  admin
    .command("rename")
    .description("change a player's nickname everywhere, or a group's name")
    .argument("<id>", "a player's or a group's id")
    .argument("[name]", "the new name (default: a friendly one, such as Brave Otter)")
    .action(async (id, name) => (await import("./people.ts")).rename(id, name, admin.opts()));
  admin
    .command("erase")
    .description("delete all that is stored for a player")
    .argument("<player>", "the player's id, from `find` or from About on their device")
    .action(async (id) => (await import("./people.ts")).erase(id, admin.opts()));
  admin
    .command("close")
    .description("delete a group or a room")
    .argument("<id>", "a group's id, or a room's code")
    .action(async (id) => (await import("./people.ts")).close(id, admin.opts()));
  admin
    .command("prune")
    .description("drop the moves of old dailies, and keep their results")
    .option(
      "--days <n>",
      "keep so many days' moves",
      wholeNumber(FEWEST_DAYS_KEPT, MOST_DAYS),
      USUAL_DAYS_KEPT,
    )
    .action(async (_, command) => (await import("./prune.ts")).prune(command.optsWithGlobals()));
  admin
    .command("backup")
    .description("copy the database into a SQLite file, which `serve --database` opens")
    .argument("<file>", "the file to write")
    .action(async (file) => (await import("./backup.ts")).backUp(file, admin.opts()));
}
