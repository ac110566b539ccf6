/** Measures how far a grid is from the promises in docs/rules.md. */
import { sum } from "../core/numbers.ts";
import type { Shortfalls, Wishes } from "../languages/promises.ts";
import { EVERYDAY, FAMILIAR, flagsOf, INFLECTED, type Lexicon, rarityOf } from "../lexicon/lexicon.ts";
import { chanceByLuck, endsOf } from "./par.ts";
import { type GriddleWord, LARGEST_SMALL_SIZE, SMALLEST_SIZE, scoreWords } from "./puzzle.ts";

const MOST_TIED_WORDS = 4;
/** Someone who does not reason enters a word this readily, by its rarity. */
const READINESS = [5, 4, 3, 2];

/** Measures the promises that a grid's own words and its tries decide. */
export function shortfallsOf(
  lexicon: Lexicon,
  size: number,
  words: readonly GriddleWord[],
  tries: number,
  { avoid, wornLetters = "" }: Wishes,
): Shortfalls {
  const [fewest, most] = lexicon.language.promises.griddleWords[size] ?? [0, 0];
  const ends = endsOf(words);
  const usedByRow = Array.from(
    { length: size },
    (_, row) => new Set(words.map(({ word }) => word[row])).size,
  );
  const unfit = ends.flat().filter((word) => !(flagsOf(lexicon, word) & EVERYDAY) || avoid?.has(word));
  const withNoPlainWord = ends.filter((end) => end.every((word) => flagsOf(lexicon, word) & INFLECTED));
  const isWorn = ends[0].some((word) => wornLetters.includes(word.charAt(0)));
  const readiness = words.map(({ word }) => READINESS[rarityOf(lexicon, word)] as number);
  const luck = Math.max(
    chanceByLuck(words, tries),
    size <= LARGEST_SMALL_SIZE ? 0 : chanceByLuck(words, tries, readiness),
  );
  return {
    "word-count": Math.max(0, fewest - words.length, words.length - most),
    "idle-tiles": Math.max(0, size * size - sum(usedByRow) - Math.floor((size * size) / 10)),
    goals: unfit.length + withNoPlainWord.length + Number(isWorn),
    ties: Math.max(0, ...ends.map(({ length }) => length - MOST_TIED_WORDS)),
    spread: Math.max(0, size - ((words[0]?.score ?? 0) - (words.at(-1)?.score ?? 0))),
    luck: Math.max(0, Math.ceil(10 * (luck - (size === SMALLEST_SIZE ? 0.4 : 0.2)))),
  };
}

/**
 * Tells whether the goals would be other words if all the doubtful ones were counted, or none, or any one changed sides.
 * `doubtful` are those that the grid spells.
 */
export function hangsOnDoubt(
  lexicon: Lexicon,
  words: readonly GriddleWord[],
  doubtful: readonly string[],
): boolean {
  const isCounted = (word: string): boolean => (flagsOf(lexicon, word) & FAMILIAR) !== 0;
  const counted = words.map(({ word }) => word);
  const goals = endsOf(words).join("/");
  const changes = [
    doubtful.filter(isCounted),
    doubtful.filter((word) => !isCounted(word)),
    ...doubtful.map((word) => [word]),
  ];
  return changes.some((changed) => {
    const other = [
      ...counted.filter((word) => !changed.includes(word)),
      ...changed.filter((word) => !isCounted(word)),
    ];
    return endsOf(scoreWords(other)).join("/") !== goals;
  });
}
