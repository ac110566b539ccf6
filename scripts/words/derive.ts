import { readEdits, writeList } from "./data-files.ts";
import { readFlaggedWords } from "./flagged.ts";
import { deriveLists } from "./recipe.ts";
import { DEBIAN_SCOWL_DIRECTORY, readScowl } from "./scowl.ts";
import { readSubtitleCounts } from "./subtlex.ts";

try {
  const { accepted, familiar } = deriveLists({
    scowl: readScowl(process.argv[2] ?? DEBIAN_SCOWL_DIRECTORY),
    subtitleCounts: readSubtitleCounts(),
    flagged: readFlaggedWords(),
    edits: readEdits(),
  });
  writeList("accepted", accepted);
  writeList("familiar", familiar);
  console.log(`${accepted.length} accepted words, ${familiar.length} of them familiar`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
