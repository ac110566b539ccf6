import type { Definition, PartOfSpeech } from "../../src/lexicon/definitions.ts";
import { meaningOf } from "./gloss.ts";
import type { Override } from "./overrides.ts";
import { isSuitable } from "./suitable.ts";
import type { Sense, WordNet } from "./wordnet.ts";

/** A headword in one part of speech, with the weight of evidence that this is what people mean by it. */
export interface Reading extends Definition {
  readonly taggedUses: number;
}

/** A headword's readings, likeliest first. */
export type ReadingsOf = (headword: string) => readonly Reading[];

/** In order of preference between equals: BARREN and SULKY are adjectives before they are nouns. */
const PARTS_OF_SPEECH: readonly PartOfSpeech[] = ["adjective", "noun", "verb", "adverb"];

export function indexHeadwords(wordNet: WordNet, overrides: ReadonlyMap<string, Override>): ReadingsOf {
  const closedCompounds = new Map<string, readonly Sense[]>();
  for (const [lemma, senses] of wordNet.senses) {
    if (/^[a-z]{2,}[-_][a-z]{2,}$/.test(lemma)) closedCompounds.set(lemma.replace(/[-_]/, ""), senses);
  }
  const sensesOf = (headword: string): readonly Sense[] =>
    wordNet.senses.get(headword) ??
    wordNet.senses.get(headword.replace(/is(e|er|ation)$/, "iz$1")) ??
    closedCompounds.get(headword) ??
    [];

  const wordNetReadings = (headword: string): Reading[] => {
    const suitable = sensesOf(headword)
      .filter((sense) => isSuitable(sense.lemma, wordNet.synsetOf(sense)))
      .sort((a, b) => a.number - b.number);
    const readings = PARTS_OF_SPEECH.flatMap((partOfSpeech) => {
      const senses = suitable.filter((sense) => sense.partOfSpeech === partOfSpeech);
      if (senses[0] === undefined) return [];
      const meaning = meaningOf(wordNet.synsetOf(senses[0]).gloss);
      return [
        {
          headword,
          partOfSpeech,
          meaning,
          taggedUses: senses.reduce((sum, sense) => sum + sense.taggedUses, 0),
        },
      ];
    });
    return readings.sort((a, b) => b.taggedUses - a.taggedUses);
  };

  const numberedMeaning = (headword: string, partOfSpeech: PartOfSpeech, number: number): string => {
    const sense = sensesOf(headword).find(
      (each) => each.partOfSpeech === partOfSpeech && each.number === number,
    );
    if (sense === undefined)
      throw new Error(`WordNet has no ${partOfSpeech} sense ${number} of "${headword}".`);
    return meaningOf(wordNet.synsetOf(sense).gloss);
  };

  const overriddenReadings = (headword: string): Reading[] => {
    const override = overrides.get(headword);
    if (override?.kind === "none") return [];
    const readings = wordNetReadings(headword);
    if (override === undefined || override.kind === "inflection") return readings;
    const chosen = override.senses.map(({ partOfSpeech, meaning }, place) => ({
      headword,
      partOfSpeech,
      meaning: typeof meaning === "string" ? meaning : numberedMeaning(headword, partOfSpeech, meaning),
      // More than WordNet's best, so that the headword's inflections follow the override too.
      taggedUses: (readings[0]?.taggedUses ?? 0) + override.senses.length - place,
    }));
    const others = readings.filter((each) =>
      chosen.every(({ partOfSpeech }) => partOfSpeech !== each.partOfSpeech),
    );
    return [...chosen, ...others];
  };

  const cache = new Map<string, readonly Reading[]>();
  return (headword) => {
    const readings = cache.get(headword) ?? overriddenReadings(headword);
    if (readings.length > 0) cache.set(headword, readings);
    return readings;
  };
}
