/** An address that names a board may also give its level, its par and a challenge. Dailies never fetch this code. */
import { type Game, type Puzzle, withNotes } from "../../../play/game.ts";
import { decodeSave } from "../../../saves/save.ts";
import type { App } from "../../platform/app.ts";
import { keyOfGame } from "../../session/saved-game.ts";
import { openBoard } from "../puzzles/open-board.ts";

export async function openTypedBoard(
  app: App,
  game: Game,
  board: string,
  params: URLSearchParams,
): Promise<Puzzle> {
  const again = params.get("again");
  const shape = (solved: Puzzle): Puzzle => {
    // A game that has begun keeps its tries, whatever the link says.
    const save = decodeSave(solved.game, app.store.get(keyOfGame(solved, again)) ?? "");
    const par = typeof save === "object" ? save.par : Number(params.get("par"));
    return withNotes(solved, { level: Number(params.get("level")), par });
  };
  const fits = location.hash.includes("c=")
    ? (await import("../challenges/link.ts")).fitsCodeInAddress
    : undefined;
  return openBoard(app, game, board, { again, shape, fits });
}
