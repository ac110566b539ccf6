/** Keeps a list's own spellings, so that pages show maçã where the tiles say MACA. */
import { loadSpellings } from "../../languages/built-in.ts";
import { type Language, lowerCase } from "../../lexicon/language.ts";
import { spellingsPath, writeSpellings } from "../../lexicon/spellings.ts";
import { CAPITALISES_NOUNS } from "./language.ts";
import type { WordList } from "./word-list.ts";

/** Gives the files of spellings by their paths in a site. */
export async function spellingFiles(
  language: Language,
  accepted: readonly WordList[],
  familiar: readonly WordList[],
): Promise<Record<string, string>> {
  const byPath = new Map<string, string[]>();
  let hasAccents = false;
  for (const [word, written] of firstSpellings([...familiar, ...accepted])) {
    if (written === word) continue;
    const lower = lowerCase(language, written);
    hasAccents ||= lower !== word;
    // Wiktionary's page for a German noun has its capital.
    const spelling = CAPITALISES_NOUNS.includes(language.code) && isCapitalised(written) ? written : lower;
    if (spelling === word) continue;
    const path = spellingsPath(language.code, word);
    if (!byPath.has(path)) byPath.set(path, []);
    byPath.get(path)?.push(spelling);
  }
  const own = Array.from(byPath, ([path, spellings]) => [path, writeSpellings(spellings.sort())] as const);
  if (hasAccents && accepted.length > 0) return Object.fromEntries(own);

  // The built-in words have their language's spellings, and so has a list that is written with no accents.
  const files = Object.fromEntries(await loadSpellings(language.code));
  if (hasAccents) for (const [path, text] of own) files[path] = (files[path] ?? "") + text;
  return files;
}

function isCapitalised(spelling: string): boolean {
  return /^\p{Lu}\p{Ll}/u.test(spelling);
}

/** Of two spellings with the same tiles the first is kept, unless only the other is in lower case. */
function firstSpellings(lists: readonly WordList[]): Map<string, string> {
  const kept = new Map<string, string>();
  for (const { words, written } of lists) {
    for (const [place, word] of words.entries()) {
      const [earlier, spelling = word] = [kept.get(word), written[place]];
      if (earlier === undefined || (isCapitalised(earlier) && !isCapitalised(spelling)))
        kept.set(word, spelling);
    }
  }
  return kept;
}
