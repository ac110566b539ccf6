/** Solves a board that is no daily. It gets the newest words, unless its save or its challenge was made with earlier ones. */
import type { Edition } from "../../../languages/editions.ts";
import type { Game, Puzzle } from "../../../play/game.ts";
import { withoutWords } from "../../../play/puzzle.ts";
import type { App } from "../../platform/app.ts";
import { keyOfGame } from "../../session/saved-game.ts";

interface BoardOptions {
  /** This names a playing that has a save of its own. */
  readonly again: string | null;
  /** This turns the solved board into the puzzle that is played. */
  shape(solved: Puzzle): Puzzle;
  /** This tells whether the link's challenge, if it has one, was made on a puzzle. */
  readonly fits?: ((puzzle: Puzzle) => boolean) | undefined;
}

export async function openBoard(
  { store, dictionary, loader }: App,
  game: Game,
  board: string,
  { again, shape, fits }: BoardOptions,
): Promise<Puzzle> {
  const solveIn = async (edition: Edition): Promise<Puzzle> =>
    shape(await loader.load({ edition, solve: game, board }));
  const [latest, ...earlier] = dictionary.editions.toReversed();
  const newest = await solveIn(latest as Edition);
  const isChallenged = (puzzle: Puzzle): boolean =>
    Boolean(fits?.(withoutWords(puzzle, dictionary.withheld)));
  const isSaved = (puzzle: Puzzle): boolean => store.get(keyOfGame(puzzle, again)) !== undefined;
  // Earlier words take a moment to unpack, so they are tried only if something may need them.
  if (!fits && (isSaved(newest) || !store.keys().some((key) => key.endsWith(`::${newest.board}`))))
    return newest;
  const all = [newest, ...(await Promise.all(earlier.map(solveIn)))];
  const challenged = all.filter(isChallenged);
  return challenged.find(isSaved) ?? challenged[0] ?? all.find(isSaved) ?? newest;
}
