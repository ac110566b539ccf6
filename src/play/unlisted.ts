/**
 * A withdrawn word is left out of a daily's lists. Yet results and saves may hold it, a Griddle's counts include it, and
 * challenges name words by their places. So the daily keeps, unreadably, what the server and the pages need to put it back.
 */
import { earnsStar, type Puzzle } from "./game.ts";
import type { Daily, Unlisted } from "./puzzle.ts";

type Lists = Pick<Daily, "unlisted"> & { words: { word: string }[]; rare?: string[] };

/** A goal stays, as the puzzle could not be won without it. */
export function unlist<Of extends Puzzle>(puzzle: Of, withdrawn: ReadonlySet<string>): Of {
  const unlisted: Unlisted[] = [];
  const stays = (word: string, at: number, entry?: object): boolean => {
    if (!withdrawn.has(word) || earnsStar(puzzle, word)) return true;
    unlisted.push({ at, codes: Array.from(word, (letter) => letter.charCodeAt(0)), ...(entry && { entry }) });
    return false;
  };
  const words = puzzle.words.filter(({ word, ...entry }, at) => stays(word, at, entry));
  const rare = "rare" in puzzle && { rare: puzzle.rare.filter((word, at) => stays(word, at)) };
  return unlisted.length > 0 ? { ...puzzle, words, ...rare, unlisted } : puzzle;
}

/** Gives the whole puzzle, from one that has just been parsed and that nothing else holds. Its withdrawn words are added to `withdrawn`. */
export function relist<Of extends Puzzle>(parsed: Of, withdrawn?: Set<string>): Of {
  const { unlisted = [], ...puzzle } = parsed as unknown as Lists;
  for (const { at, codes, entry } of unlisted) {
    const word = String.fromCharCode(...codes);
    withdrawn?.add(word);
    if (entry) puzzle.words.splice(at, 0, { word, ...entry });
    else puzzle.rare?.splice(at, 0, word);
  }
  return puzzle as unknown as Of;
}
