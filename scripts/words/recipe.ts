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

/** The rarer SCOWL thinks a word, the more uses its family needs. */
const FAMILY_USES_NEEDED: readonly { readonly upToLevel: number; readonly uses: number }[] = [
  { upToLevel: 40, uses: 10 },
  { upToLevel: 60, uses: 50 },
];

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
  const familyOf = (word: string): string => possibleStems(word).find((stem) => levels.has(stem)) ?? word;
  const familyUses = new Map<string, number>();
  for (const word of levels.keys()) {
    const family = familyOf(word);
    familyUses.set(family, (familyUses.get(family) ?? 0) + (subtitleCounts.get(word) ?? 0));
  }

  const isWellKnown = (word: string, level: number): boolean => {
    if (level <= ALWAYS_FAMILIAR_LEVEL) return true;
    const needed = FAMILY_USES_NEEDED.find(({ upToLevel }) => level <= upToLevel)?.uses;
    // The form itself must occur: SCOWL inflects mechanically, and nobody has SAUNAED.
    if (needed === undefined || !subtitleCounts.has(word)) return false;
    return (familyUses.get(familyOf(word)) ?? 0) >= needed;
  };
  return [...levels].filter(([word, level]) => isWellKnown(word, level)).map(([word]) => word);
}
