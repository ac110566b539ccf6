import type { Edits } from "./data-files.ts";
import type { Scowl } from "./scowl.ts";
import { possibleStems } from "./spelling.ts";

export interface Sources {
  readonly scowl: Scowl;
  readonly subtitleCounts: ReadonlyMap<string, number>;
  readonly flagged: ReadonlySet<string>;
  readonly edits: Edits;
}

export interface Lists {
  readonly accepted: readonly string[];
  readonly familiar: readonly string[];
}

const ALWAYS_FAMILIAR_LEVEL = 20;
const COMMON_LEVEL = 40;
const HIGHEST_FAMILIAR_LEVEL = 60;
const USES_NEEDED_IF_COMMON = 10;
const USES_NEEDED_OTHERWISE = 50;

export function deriveLists(sources: Sources): Lists {
  const { scowl, flagged, edits } = sources;
  const accepted = new Set([
    ...scowl.words,
    ...edits.enable,
    ...edits.additions,
    ...edits["familiar-additions"],
  ]);
  for (const word of edits.blocked) accepted.delete(word);

  const innocent = new Set(edits.innocent);
  const neverFamiliar = new Set([
    ...edits.coarse,
    ...edits["familiar-removals"],
    ...[...flagged].filter((word) => !innocent.has(word)),
  ]);
  const familiar = [...new Set([...wellKnownWords(sources), ...edits["familiar-additions"]])].filter(
    (word) => accepted.has(word) && !neverFamiliar.has(word),
  );
  return { accepted: [...accepted].sort(), familiar: familiar.sort() };
}

function wellKnownWords({ scowl: { levels }, subtitleCounts }: Sources): string[] {
  const usesOf = (word: string, level: number): number => {
    // Among rarer words, a capital mostly marks a name (CARL, SPENCER); among common ones, a title (SHERIFF).
    const capitalised = level <= COMMON_LEVEL ? word.charAt(0).toUpperCase() + word.slice(1) : word;
    return subtitleCounts.get(word) ?? subtitleCounts.get(capitalised) ?? 0;
  };
  const familyOf = (word: string): string => possibleStems(word).find((stem) => levels.has(stem)) ?? word;
  const familyUses = new Map<string, number>();
  for (const [word, level] of levels) {
    const family = familyOf(word);
    familyUses.set(family, (familyUses.get(family) ?? 0) + usesOf(word, level));
  }

  const isWellKnown = (word: string, level: number): boolean => {
    if (level <= ALWAYS_FAMILIAR_LEVEL) return true;
    // The form itself must occur: SCOWL inflects mechanically, and nobody has SAUNAED.
    if (level > HIGHEST_FAMILIAR_LEVEL || usesOf(word, level) === 0) return false;
    const needed = level <= COMMON_LEVEL ? USES_NEEDED_IF_COMMON : USES_NEEDED_OTHERWISE;
    return (familyUses.get(familyOf(word)) ?? 0) >= needed;
  };
  return [...levels].filter(([word, level]) => isWellKnown(word, level)).map(([word]) => word);
}
