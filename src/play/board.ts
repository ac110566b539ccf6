import { parseCheatleBoard } from "../cheatle/board.ts";
import { type Grid, printGrid } from "../core/grid.ts";
import { parseGriddleBoard } from "../griddle/board.ts";
import { type Game, parseGame } from "./puzzle.ts";

export function readGrid(game: Game, text: string): Grid {
  return parseGame(game) === "cheatle" ? parseCheatleBoard(text) : parseGriddleBoard(text);
}

/** Reads a board as people type it, and gives its printed form, such as `cats/qite/beef/rnod`. */
export function parseBoard(game: Game, text: string): string {
  return printGrid(readGrid(game, text));
}
