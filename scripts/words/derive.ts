/** Derives a language's lists from its sources and edits. docs/words.md has the steps. */
import { Command } from "commander";
import { firstOpenDay } from "../../src/play/plan/plan.ts";
import { parseComingDay, run } from "./command.ts";
import { LanguageFolder } from "./language-folder.ts";
import { deriveLists } from "./sources.ts";
import { type Change, writeLists } from "./write-lists.ts";

await run(
  new Command("npm run words --")
    .argument("<code>", "the language")
    .argument("<sources>", "the folder of its sources")
    .option("--from <day>", "the first day of a new edition", parseComingDay, firstOpenDay(Date.now()))
    .option("--amend", "change the newest edition in place, if it has never been released")
    .action(async (code: string, sources: string, change: Change) => {
      const folder = new LanguageFolder(code);
      const lists = deriveLists(folder, sources);
      const { number, firstDay } = await writeLists(folder, lists, change);
      const { spellings, familiar, everyday } = lists;
      console.log(
        `Edition ${number}, from ${firstDay}: ${spellings.size} accepted words, ${familiar.length} familiar ` +
          `and ${everyday.length} everyday. Now run: npm run plan -- ${code}`,
      );
    }),
);
