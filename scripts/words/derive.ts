/** `npm run words [-- SCOWL]` derives the English lists, and `npm run words -- CODE SOURCES` another language's. */
import { readEdits, writeList } from "./data-files.ts";
import { deriveLanguageFolder } from "./derive-language.ts";
import { readFlaggedWords } from "./flagged.ts";
import { languagesWithRecipes } from "./language-folder.ts";
import { deriveLists } from "./recipe.ts";
import { DEBIAN_SCOWL_DIRECTORY, readScowl } from "./scowl.ts";
import { readSubtitleCounts } from "./subtlex.ts";

function deriveEnglish(scowl: string): [accepted: number, familiar: number] {
  const { accepted, familiar } = deriveLists({
    scowl: readScowl(scowl),
    subtitleCounts: readSubtitleCounts(),
    flagged: readFlaggedWords(),
    edits: readEdits(),
  });
  writeList("accepted", accepted);
  writeList("familiar", familiar);
  return [accepted.length, familiar.length];
}

function derive([first = DEBIAN_SCOWL_DIRECTORY, sources]: string[]): [accepted: number, familiar: number] {
  if (!languagesWithRecipes().includes(first)) return deriveEnglish(first);
  if (sources === undefined)
    throw new Error("Give the folder of sources after the code: see docs/changing-words.md.");
  const { spellings, familiar } = deriveLanguageFolder(first, sources);
  return [spellings.size, familiar.length];
}

try {
  const [accepted, familiar] = derive(process.argv.slice(2));
  console.log(`${accepted} accepted words, ${familiar} of them familiar`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
