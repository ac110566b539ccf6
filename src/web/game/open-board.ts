/** Solves a board that is no daily. It gets the newest words, unless its save or its challenge was made with earlier ones. */
import type { Edition } from "../../languages/editions.ts";
import type { Game, Puzzle } from "../../play/game.ts";
import { withoutWords } from "../../play/puzzle.ts";
import { editions, withheld } from "../host/config.ts";
import { keyOfGame } from "../session/saved-game.ts";
import { store } from "../storage/store.ts";
import { loadPuzzle } from "./load-puzzle.ts";

/** `again` names a playing with a save of its own. `shape` turns the solved board into the puzzle that is played. */
export async function openBoard(
  game: Game,
  board: string,
  again: string | null,
  shape: (solved: Puzzle) => Puzzle = (solved) => solved,
): Promise<Puzzle> {
  const solveIn = async (edition: Edition): Promise<Puzzle> =>
    shape(await loadPuzzle({ edition, solve: game, board }));
  const [latest, ...earlier] = editions.toReversed();
  const newest = await solveIn(latest as Edition);
  const fits = location.hash.includes("c=")
    ? (await import("../challenge/link.ts")).fitsCodeInAddress
    : undefined;
  const isChallenged = (puzzle: Puzzle): boolean => Boolean(fits?.(withoutWords(puzzle, withheld)));
  const isSaved = (puzzle: Puzzle): boolean => store.get(keyOfGame(puzzle, again)) !== undefined;
  // Earlier words take a moment to unpack, so they are tried only if something may need them.
  if (!fits && (isSaved(newest) || !store.keys().some((key) => key.endsWith(`::${newest.board}`))))
    return newest;
  const all = [newest, ...(await Promise.all(earlier.map(solveIn)))];
  const challenged = all.filter(isChallenged);
  return challenged.find(isSaved) ?? challenged[0] ?? all.find(isSaved) ?? newest;
}
