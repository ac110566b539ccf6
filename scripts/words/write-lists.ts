/** Writes a language's `derived` folder. Changed words make a new edition, and every earlier one keeps its own. */
import { addDays, type Day, FIRST_DAY } from "../../src/core/day.ts";
import { LARGEST_SIZE } from "../../src/griddle/puzzle.ts";
import { lexiconOf } from "../../src/languages/almanac.ts";
import { type Edition, newestOf } from "../../src/languages/editions.ts";
import { deriveLanguage } from "../../src/languages/tiles.ts";
import type { Language, Letters } from "../../src/lexicon/language.ts";
import { listWords } from "../../src/lexicon/lexicon.ts";
import { packedId, packWords, unpackTree } from "../../src/lexicon/pack.ts";
import { writeSpellings } from "../../src/lexicon/spellings.ts";
import { differenceOf } from "../../src/lexicon/words.ts";
import { lastDayOf } from "../../src/play/calendar.ts";
import type { LanguageFolder } from "./language-folder.ts";
import type { Lists } from "./lists.ts";

export interface Change {
  /** A new edition, if one is needed, begins on this day. */
  readonly from: Day;
  /** Changes the newest edition in place, which is right only if it has never been released. */
  readonly amend?: true | undefined;
}

const SHARES_OF_EVERYDAY_WORDS = { common: 1 / 2, "very-common": 1 / 5 };

/** Gives the newest edition. */
export async function writeLists(folder: LanguageFolder, lists: Lists, change: Change): Promise<Edition> {
  if (!folder.has("tiles.ts")) writeTiles(folder, lists);
  const language = await folder.language();
  const packed = packWords(language, lists.spellings.keys(), lists.familiar);
  const editions = await keepEarlierWords(folder, language, packed, change);

  const writeLines = (name: string, lines: readonly string[]): void =>
    folder.write(`derived/${name}.txt`, lines.map((line) => `${line}\n`).join(""));
  const spelled = (words: readonly string[]): string[] =>
    words.map((tiles) => lists.spellings.get(tiles) ?? tiles);
  const everyday = new Set(lists.everyday);
  writeLines("lexicon", [packed]);
  writeLines("everyday", spelled(lists.everyday));
  writeLines("familiar", spelled(lists.familiar.filter((tiles) => !everyday.has(tiles))));
  const byUse = lists.everyday.toSorted((a, b) => lists.usesOf(b) - lists.usesOf(a));
  for (const [name, share] of Object.entries(SHARES_OF_EVERYDAY_WORDS))
    writeLines(name, byUse.slice(0, byUse.length * share).sort());
  // Only Griddle asks which words are doubtful.
  writeLines(
    "doubtful",
    lists.doubtful.filter(({ length }) => length <= LARGEST_SIZE),
  );
  for (const name of ["inflected", "coarse", "obscene", "slurs"] as const) writeLines(name, lists[name]);
  if ([...lists.spellings].some(([tiles, spelling]) => tiles !== spelling))
    writeLines("spellings", spellingsByLength(lists.spellings));
  const rows = editions.map(({ language: _, ...row }) => row);
  folder.write("derived/editions.json", `${JSON.stringify(rows, undefined, 2)}\n`);
  return editions.at(-1) as Edition;
}

/** Writes each earlier lexicon's difference from the new one, and gives all the editions. */
async function keepEarlierWords(
  folder: LanguageFolder,
  language: Language,
  packed: string,
  { from, amend }: Change,
): Promise<readonly Edition[]> {
  const edition = { language, number: 1, firstDay: FIRST_DAY, lexicon: packedId(packed), withheld: "" };
  if (!folder.has("derived/editions.json")) return [edition];
  const almanac = await folder.almanac();
  const newest = newestOf(almanac.editions);
  if (newest.lexicon === edition.lexicon) return almanac.editions;

  const earlier = amend ? almanac.editions.slice(0, -1) : almanac.editions;
  const firstDay = amend || from < newest.firstDay ? newest.firstDay : from;
  // Only the newest edition has a dealer, so the one before it needs a line for each of its days.
  const eve = addDays(firstDay, -1);
  if (firstDay > newest.firstDay && (lastDayOf(almanac.calendar) ?? "") < eve)
    throw new Error(`Plan the present edition's days first: npm run plan -- ${folder.code} --to ${eve}`);
  const entries = listWords(unpackTree(language, packed));
  for (const old of earlier)
    folder.write(
      `derived/differences/${old.lexicon}.txt`,
      differenceOf(listWords(lexiconOf(almanac, old)), entries),
    );
  return [...earlier, { ...edition, number: earlier.length + 1, firstDay }];
}

/** Scores depend on the tiles, so they are derived once, for a language's first edition. */
function writeTiles(folder: LanguageFolder, { familiar }: Lists): void {
  const language = deriveLanguage(folder.code, familiar, folder.recipe() as Letters);
  folder.write(
    "tiles.ts",
    `/** Released scores depend on these letters and values, so they cannot change. */
import type { Language } from "../../lexicon/language.ts";

export const ${folder.code.toUpperCase()}: Language = ${JSON.stringify(language, undefined, 2)};
`,
  );
}

/** Gives a line for each length: the number, a tab, and the file that the pages fetch. */
function spellingsByLength(spellings: ReadonlyMap<string, string>): string[] {
  const byLength: string[][] = [];
  for (const [tiles, spelling] of spellings) {
    byLength[tiles.length] ??= [];
    if (spelling !== tiles) byLength[tiles.length]?.push(spelling);
  }
  return byLength.flatMap((words, length) => `${length}\t${writeSpellings(words)}`);
}
