import type { Definition } from "../../src/lexicon/definitions.ts";
import { indexHeadwords, type Reading } from "./headwords.ts";
import { stemsOf } from "./inflection.ts";
import { readOverrides } from "./overrides.ts";
import { readWordNet } from "./wordnet.ts";

export type Define = (word: string) => Definition | undefined;

/** Below this, an adjective is too rare to claim an -ER noun: PRIMER is seldom "more prime". */
const COMMON_ADJECTIVE_USES = 10;

export function loadDictionary(): Define {
  const overrides = readOverrides();
  const readingsOf = indexHeadwords(readWordNet(), overrides);

  const stemReadings = (word: string): Reading[] =>
    stemsOf(word)
      .flatMap((stem) =>
        readingsOf(stem.headword).filter(({ partOfSpeech }) => partOfSpeech === stem.partOfSpeech),
      )
      .sort((a, b) => b.taggedUses - a.taggedUses);

  // The ending picks the part of speech where it can: PARKED is of the verb PARK, not the noun.
  const asInflectionOf = (word: string, headword: string): Reading | undefined =>
    stemReadings(word).find((stem) => stem.headword === headword) ?? readingsOf(headword)[0];

  return (word) => {
    const override = overrides.get(word);
    if (override?.kind === "inflection") return asInflectionOf(word, override.headword);
    const own = readingsOf(word)[0];
    if (override !== undefined) return own;
    const stem = stemReadings(word)[0];
    if (own === undefined || stem === undefined) return own ?? stem;
    return isMainlyInflection(own, stem) ? stem : own;
  };
}

/** For a word that is both a headword and an inflection: HOOKS is a plural before it is slang for hands. */
function isMainlyInflection(own: Reading, stem: Reading): boolean {
  if (own.headword.endsWith("s")) return stem.taggedUses > 2 * own.taggedUses;
  if (stem.partOfSpeech === "adjective")
    return own.taggedUses === 0 && stem.taggedUses >= COMMON_ADJECTIVE_USES;
  if (own.taggedUses === 0) return stem.taggedUses > 0;
  // BUILDING and SEED are words in their own right, but a verb swamps the odd use of SAW or TAKING.
  return !own.headword.endsWith("eed") && stem.taggedUses > 10 * own.taggedUses;
}
