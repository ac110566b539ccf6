/** Grades English words by SCOWL's levels, their uses in subtitles and the edits. docs/words.md gives the recipe. */
import type { Edits, Lists } from "./lists.ts";
import type { Scowl } from "./scowl.ts";
import { possibleStems } from "./spelling.ts";

export interface Sources {
  readonly scowl: Scowl;
  readonly subtitleCounts: ReadonlyMap<string, number>;
  readonly flagged: ReadonlySet<string>;
  /** This maps each irregular form to its headwords, such as MICE to MOUSE. */
  readonly irregular: ReadonlyMap<string, readonly string[]>;
  readonly edits: Edits;
}

const ALWAYS_FAMILIAR_LEVEL = 20;
const COMMON_LEVEL = 40;
const HIGHEST_FAMILIAR_LEVEL = 60;
const USES_NEEDED_IF_COMMON = 10;
const USES_NEEDED_OTHERWISE = 50;
/** A rare word is doubtful at this level or with this many uses. A familiar one with fewer uses may be too. */
const HIGHEST_DOUBTFUL_LEVEL = 40;
const USES_BEYOND_DOUBT = 5;
/** No editor has checked longer words, so none is a goal. */
const LONGEST_EVERYDAY_WORD = 11;

export function listsFromScowl(sources: Sources): Lists {
  const { scowl, subtitleCounts, flagged, irregular, edits } = sources;
  const [raised, capped] = [new Set(edits["familiar-additions"]), new Set(edits["familiar-only"])];
  const listed = new Set([...scowl.words, ...edits.additions, ...raised, ...capped]);
  for (const word of [...edits.blocked, ...edits.removals]) listed.delete(word);
  const accepted = [...listed].sort();

  const innocent = new Set(edits.innocent);
  const coarse = new Set([
    ...edits.coarse,
    ...edits.obscene,
    ...[...flagged].filter((word) => !innocent.has(word)),
  ]);
  const struck = new Set([...edits["familiar-removals"], ...edits.obscene]);
  const wellKnown = new Set(wellKnownWords(sources));
  const isRead = (word: string): boolean => raised.has(word) || capped.has(word);
  const isKnown = (word: string): boolean =>
    wellKnown.has(word) || raised.has(word) || (isNatural(sources, word) && possibleStems(word).some(isRead));
  const familiar = new Set(
    accepted.filter(
      (word) => !struck.has(word) && (capped.has(word) || (!coarse.has(word) && isKnown(word))),
    ),
  );

  const isCapped = (word: string): boolean => {
    const headwords = possibleStems(word).filter((stem) => familiar.has(stem));
    return capped.has(word) || (!raised.has(word) && headwords.length > 0 && headwords.every(isCapped));
  };
  const everyday = [...familiar].filter((word) => word.length <= LONGEST_EVERYDAY_WORD && !isCapped(word));
  const isInflected = (word: string): boolean =>
    possibleStems(word).some((stem) => listed.has(stem)) ||
    Boolean(irregular.get(word)?.some((stem) => stem !== word && familiar.has(stem)));
  const countOf = (word: string): number => subtitleCounts.get(word) ?? 0;
  const isDoubtful = (word: string): boolean => {
    const level = scowl.levels.get(word) ?? Number.POSITIVE_INFINITY;
    const familyUses = Math.max(countOf(word), ...possibleStems(word).map(countOf));
    return familiar.has(word)
      ? level > COMMON_LEVEL && familyUses < USES_BEYOND_DOUBT && isCapped(word)
      : level <= HIGHEST_DOUBTFUL_LEVEL || countOf(word) >= USES_BEYOND_DOUBT;
  };
  return {
    spellings: new Map(accepted.map((word) => [word, word])),
    familiar: [...familiar],
    everyday,
    inflected: everyday.filter(isInflected),
    usesOf: (word) => countOf(word) + countOf(capitalised(word)),
    doubtful: accepted.filter(isDoubtful),
    coarse: accepted.filter((word) => coarse.has(word)),
    obscene: edits.obscene.toSorted(),
    slurs: edits.blocked.toSorted(),
  };
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A headword's grade carries only to the forms that occur: SCOWL inflects mechanically, and nobody has SAUNAED. */
function isNatural({ scowl, subtitleCounts }: Sources, form: string): boolean {
  return (
    subtitleCounts.has(form) && (scowl.levels.get(form) ?? Number.POSITIVE_INFINITY) <= HIGHEST_FAMILIAR_LEVEL
  );
}

function wellKnownWords({ scowl: { levels }, subtitleCounts }: Sources): string[] {
  const usesOf = (word: string, level: number): number => {
    // Among rarer words, a capital mostly marks a name (CARL, SPENCER); among common ones, a title (SHERIFF).
    return (
      subtitleCounts.get(word) ?? subtitleCounts.get(level <= COMMON_LEVEL ? capitalised(word) : word) ?? 0
    );
  };
  const familyOf = (word: string): string => possibleStems(word).find((stem) => levels.has(stem)) ?? word;
  const familyUses = new Map<string, number>();
  for (const [word, level] of levels) {
    const family = familyOf(word);
    familyUses.set(family, (familyUses.get(family) ?? 0) + usesOf(word, level));
  }

  const isWellKnown = (word: string, level: number): boolean => {
    if (level <= ALWAYS_FAMILIAR_LEVEL) return true;
    if (level > HIGHEST_FAMILIAR_LEVEL || usesOf(word, level) === 0) return false;
    const needed = level <= COMMON_LEVEL ? USES_NEEDED_IF_COMMON : USES_NEEDED_OTHERWISE;
    return (familyUses.get(familyOf(word)) ?? 0) >= needed;
  };
  return [...levels].filter(([word, level]) => isWellKnown(word, level)).map(([word]) => word);
}
