import type { PartOfSpeech } from "../../src/lexicon/definitions.ts";
import { LanguageFolder } from "../words/language-folder.ts";
import { possibleStems } from "../words/spelling.ts";

export interface Stem {
  readonly headword: string;
  readonly partOfSpeech: PartOfSpeech;
}

const irregularStems = new Map<string, Stem[]>();
for (const line of new LanguageFolder("en").lines("definitions/irregular.txt")) {
  const [partOfSpeech, form, ...headwords] = line.split(" ") as [PartOfSpeech, string, ...string[]];
  const stems = headwords.map((headword) => ({ headword, partOfSpeech }));
  irregularStems.set(form, [...(irregularStems.get(form) ?? []), ...stems]);
}

/** The headwords that a word could be an inflection of. Most guesses are no words: the caller checks. */
export function stemsOf(word: string): Stem[] {
  const irregular = irregularStems.get(word) ?? [];
  // An exception listed as its own headword only looks inflected: ARCHER is not "more arch".
  const regular = regularStems(word).filter((stem) =>
    irregular.every(({ headword, partOfSpeech }) => headword !== word || partOfSpeech !== stem.partOfSpeech),
  );
  return [...regular, ...irregular].filter(({ headword }) => headword !== word);
}

function regularStems(word: string): Stem[] {
  const as = (partOfSpeech: PartOfSpeech, headwords: readonly string[]): Stem[] =>
    headwords.map((headword) => ({ headword, partOfSpeech }));
  if (word.endsWith("men")) return as("noun", [`${word.slice(0, -3)}man`]);
  // -ER and -EST change a stem's spelling just as -ED does.
  if (/e(r|st)$/.test(word)) return as("adjective", possibleStems(word.replace(/e(r|st)$/, "ed")));
  const headwords = possibleStems(word);
  return word.endsWith("s") ? [...as("noun", headwords), ...as("verb", headwords)] : as("verb", headwords);
}
