/** Prints the newest edition's goals for an editor to read, with a star on a theme's, and then the figures of its lists. */
import { gzipSync } from "node:zlib";
import { Command } from "commander";
import { type Almanac, lexiconOf } from "../../src/languages/almanac.ts";
import { newestOf } from "../../src/languages/editions.ts";
import { foldLetters } from "../../src/lexicon/language.ts";
import { familiarWords, isEveryday, listWords } from "../../src/lexicon/lexicon.ts";
import { idOfLine, readCalendar } from "../../src/play/calendar.ts";
import { dailyOf } from "../../src/play/daily.ts";
import { goalWords, notesOf } from "../../src/play/game.ts";
import { dailyName } from "../../src/play/puzzle.ts";
import { loadDictionary } from "../definitions/define.ts";
import { run } from "./command.ts";
import { LanguageFolder } from "./language-folder.ts";

await run(
  new Command("npm run words:review --").argument("<code>", "the language").action(async (code: string) => {
    const folder = new LanguageFolder(code);
    const almanac = await folder.almanac();
    const { language, firstDay } = newestOf(almanac.editions);
    const spellings = new Map(
      folder.list("derived/everyday.txt").map((word) => [foldLetters(language, word), word]),
    );
    for (const id of readCalendar(language, almanac.calendar).map(idOfLine)) {
      if (id.day < firstDay) continue;
      const daily = dailyOf(almanac, id);
      const { theme } = notesOf(daily);
      const goals = goalWords(daily).map(
        (word) => (spellings.get(word) ?? word) + (theme?.words.includes(word) ? "*" : ""),
      );
      console.log(`${dailyName(id)}: ${goals.join(" ")}${theme ? ` (${theme.title})` : ""}`);
    }
    printFigures(almanac, folder.has("definitions/"));
  }),
);

function printFigures(almanac: Almanac, hasDefinitions: boolean): void {
  const lexicon = lexiconOf(almanac);
  const define = hasDefinitions ? loadDictionary() : undefined;
  const counted = (words: readonly string[]): string => {
    const share = define && (100 * words.filter((word) => define(word)).length) / words.length;
    return share === undefined
      ? `${words.length}`
      : `${words.length}, ${share.toFixed(1)}% with a definition`;
  };
  const familiar = familiarWords(lexicon);
  console.log(`
Figures for lexicon ${lexicon.id}
Accepted words: ${counted(listWords(lexicon).map(({ word }) => word))}
Familiar words: ${counted(familiar)}
Everyday words: ${counted(familiar.filter((word) => isEveryday(lexicon, word)))}
Every edition's words, gzipped: ${gzipSync(JSON.stringify(almanac.words)).length} bytes`);
}
