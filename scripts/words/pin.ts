/** `npm run words:pin -- CODE LAST-DAY` adds the days that the fixtures of a language's newest edition lack. */
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { addDays, parseDay } from "../../src/core/day.ts";
import { loadEditions } from "../../src/languages/built-in.ts";
import { lexiconOf, type PackedEdition } from "../../src/languages/editions.ts";
import { dailyOf } from "../../src/play/deal.ts";
import { KINDS, kindTitle } from "../../src/play/puzzle.ts";
import { pinFile, pinOf } from "../../src/testing/pins.ts";
import { languagesWithRecipes } from "./language-folder.ts";

function pin(edition: PackedEdition, lastDay: string): void {
  for (const kind of KINDS) {
    const file = pinFile(edition, kind);
    mkdirSync(new URL(".", file), { recursive: true });
    const pinned = existsSync(file) ? readFileSync(file, "utf8").split("\n").length - 1 : 0;
    for (let day = addDays(edition.firstDay, pinned); day <= lastDay; day = addDays(day, 1)) {
      const puzzle = dailyOf(edition, lexiconOf(edition), { ...kind, day });
      if (puzzle.unkept) throw new Error(`${kindTitle(kind)} of ${day} lacks: ${puzzle.unkept.join("; ")}`);
      appendFileSync(file, `${pinOf(puzzle)}\n`);
    }
  }
}

try {
  const [code = "", lastDay = ""] = process.argv.slice(2);
  const codes = languagesWithRecipes();
  if (!codes.includes(code))
    throw new Error(`Give one of ${codes.join(", ")}, and then the last day to pin.`);
  const editions = await loadEditions(code);
  pin(editions.at(-1) ?? editions[0], parseDay(lastDay));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
