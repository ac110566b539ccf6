/** Reads boards as people type them. */
import { type Grid, printGrid } from "../core/grid.ts";
import { parseGrid } from "../core/parse-grid.ts";
import { ENGLISH } from "../languages/en/tiles.ts";
import { foldTyping, type Language } from "../lexicon/language.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { type Game, parseGame, recordOf } from "./game.ts";

export function readGrid(language: Language, game: Game, text: string): Grid {
  const lettering = { alphabet: language.alphabet, fold: (typed: string) => foldTyping(language, typed) };
  return parseGrid(text, recordOf({ game: parseGame(game) }).boards, lettering);
}

/** Reads a board in a lexicon's tiles, or English ones, and gives its printed form, such as `cats/qite/beef/rnod`. */
export function parseBoard(game: Game, text: string, lexicon?: Lexicon): string {
  return printGrid(readGrid(lexicon?.language ?? ENGLISH, game, text));
}
