/** Reads boards as people type them. */
import { type Grid, printGrid } from "../core/grid.ts";
import { parseGrid } from "../core/parse-grid.ts";
import { ENGLISH } from "../languages/en/tiles.ts";
import { foldTyping, type Language, upperCase } from "../lexicon/language.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { type Game, parseGame, recordOf } from "./game.ts";

export function readGrid(language: Language, game: Game, text: string): Grid {
  const { boards } = recordOf({ game: parseGame(game) });
  return parseGrid(text, language.plainQ ? { ...boards, hasQuTile: false } : boards, {
    alphabet: language.alphabet,
    fold: (typed) => foldTyping(language, typed),
    capitals: (letters) => upperCase(language, letters),
  });
}

/** Reads a board in a lexicon's tiles, or English ones, and gives its printed form, such as `cats/qite/beef/rnod`. */
export function parseBoard(game: Game, text: string, lexicon?: Lexicon): string {
  return printGrid(readGrid(lexicon?.language ?? ENGLISH, game, text));
}
