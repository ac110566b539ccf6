/** Chooses the one tip that a game best supports. No tip tells which word was missed. */
import { SHORTEST_WORD } from "../lexicon/lexicon.ts";
import type { CheatleWord } from "./puzzle.ts";
import { type CheatleState, hintsAffordable, scoreOf } from "./rules.ts";
import { spellTiles, tilesOf } from "./tiles.ts";

export type Tip =
  /** No found word has this ending. `words` familiar ones do, of which `top` are top words. */
  | { readonly kind: "ending"; readonly ending: string; readonly words: number; readonly top: number }
  /** No found word has this tile, and `top` top words do. */
  | { readonly kind: "tile"; readonly tile: string; readonly top: number }
  /** This many unfound top words have a found word inside them. */
  | { readonly kind: "growth"; readonly top: number }
  /** These hints were earned and never spent. */
  | { readonly kind: "hints"; readonly hints: number }
  /** The longest word found is shorter than the shortest top word. */
  | { readonly kind: "length"; readonly longest: number; readonly shortestTop: number };

/** With fewer words than this, it means nothing that they lack an ending or a tile. */
const ENOUGH_WORDS = 3;
const LONGEST_ENDING = 3;
/** An ending must make this many of the board's words out of others, or it is only a coincidence of letters. */
const ENOUGH_STEMS = 4;

export function tipFor(state: CheatleState): Tip | undefined {
  const { puzzle, found } = state;
  if (found.length === 0 || scoreOf(puzzle, found) === puzzle.maxScore) return undefined;
  const habit = found.length < ENOUGH_WORDS ? undefined : (untriedEnding(state) ?? untouchedTile(state));
  return habit ?? ungrownWords(state) ?? unspentHints(state) ?? shortWords(state);
}

/** Endings are learned from the board's own words, so this serves any language. */
function untriedEnding(state: CheatleState): Tip | undefined {
  const { puzzle, found } = state;
  const familiar = puzzle.words.filter((entry) => entry.familiar);
  const stems = new Set(familiar.map(({ word }) => word));
  const byEnding = new Map<string, CheatleWord[]>();
  for (const entry of familiar) {
    const { word } = entry;
    for (let cut = Math.max(SHORTEST_WORD, word.length - LONGEST_ENDING); cut < word.length; cut++) {
      const ending = word.slice(cut);
      if (stems.has(word.slice(0, cut))) byEnding.set(ending, [...(byEnding.get(ending) ?? []), entry]);
    }
  }
  const [ending] =
    [...byEnding]
      .filter(([, made]) => made.length >= ENOUGH_STEMS && made.some(({ word }) => puzzle.top.includes(word)))
      .filter(([end]) => !found.some((word) => word.endsWith(end)))
      // To name an ending that is a word would give that word away.
      .filter(([end]) => !puzzle.words.some(({ word }) => word === end))
      .sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  if (!ending) return undefined;
  const count = (words: Iterable<string>): number =>
    [...words].filter((word) => word.endsWith(ending)).length;
  return { kind: "ending", ending, words: count(stems), top: count(puzzle.top) };
}

function untouchedTile({ puzzle, found }: CheatleState): Tip | undefined {
  // A found word with QU has a U to its finder, though it is no tile of its own.
  const touched = new Set(found.join(""));
  const [best] = [...new Set(puzzle.top.map((word) => tilesOf(word, puzzle)).join(""))]
    .filter((tile) => !touched.has(tile))
    .map((tile) => ({ tile, top: puzzle.top.filter((word) => word.includes(tile)).length }))
    .sort((a, b) => b.top - a.top);
  return best && best.top > 1
    ? { kind: "tile", tile: spellTiles(best.tile, puzzle), top: best.top }
    : undefined;
}

function ungrownWords({ puzzle, found }: CheatleState): Tip | undefined {
  const top = puzzle.top.filter(
    (word) => !found.includes(word) && found.some((mine) => word.includes(mine)),
  ).length;
  return top > 1 ? { kind: "growth", top } : undefined;
}

/** One hint left over may have come with the last word. */
function unspentHints({ puzzle, found, uncovered, hintPoints }: CheatleState): Tip | undefined {
  const hints = hintsAffordable(hintPoints);
  const usable = puzzle.top.some(
    (word, place) => !found.includes(word) && (uncovered[place] ?? 0) < tilesOf(word, puzzle).length,
  );
  return hints > 1 && usable ? { kind: "hints", hints } : undefined;
}

function shortWords({ puzzle, found }: CheatleState): Tip | undefined {
  const longest = Math.max(...found.map((word) => word.length));
  const shortestTop = Math.min(...puzzle.top.map((word) => word.length));
  return longest < shortestTop ? { kind: "length", longest, shortestTop } : undefined;
}
