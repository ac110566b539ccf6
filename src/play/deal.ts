/** Makes puzzles: dailies, fresh deals, and boards that people type. Pages load this only in a worker. */
import { dealCheatle } from "../cheatle/deal.ts";
import { SCORINGS, type Scoring, solveCheatle } from "../cheatle/solve.ts";
import { parseDay, puzzleNumber, whyTooEarly } from "../core/day.ts";
import type { Grid } from "../core/grid.ts";
import { InputError, quote } from "../core/input-error.ts";
import { dealGriddle } from "../griddle/deal.ts";
import { solveGriddle } from "../griddle/solve.ts";
import type { Edition } from "../languages/editions.ts";
import { firstPromises } from "../languages/english.ts";
import type { Promises } from "../lexicon/language.ts";
import { type Lexicon, sourceOf } from "../lexicon/lexicon.ts";
import { readGrid } from "./board.ts";
import { type Game, type Puzzle, type PuzzleOf, parseGame, recordOf } from "./game.ts";
import { type Daily, type DailyId, dailyName, type Kind, languagePrefix } from "./puzzle.ts";

interface Maker {
  readonly scorings: readonly Scoring[];
  deal(lexicon: Lexicon, size: number, seed: string, promises: Promises): Puzzle;
  solve(lexicon: Lexicon, grid: Grid, scoring: Scoring): Puzzle;
}

const MAKERS: Readonly<Record<Game, Maker>> = {
  cheatle: {
    scorings: SCORINGS,
    deal: (lexicon, _size, seed, promises) => dealCheatle(lexicon, seed, promises),
    solve: solveCheatle,
  },
  griddle: { scorings: ["tiles"], deal: dealGriddle, solve: solveGriddle },
};

/** A fresh puzzle that keeps the promises given. The same arguments give the same one. */
export function dealKeeping<Of extends Kind>(
  promises: Promises,
  lexicon: Lexicon,
  kind: Of,
  seed: string,
): PuzzleOf<Of> {
  const game = parseGame(kind?.game);
  const { sizes, usualSize, title } = recordOf(kind);
  const size = ("size" in kind ? kind.size : undefined) ?? usualSize;
  if (!sizes && size !== usualSize) {
    throw new InputError(`only Griddle has sizes: ${title} is always ${usualSize}×${usualSize}`);
  }
  if (typeof seed !== "string") throw new InputError("the seed must be text");
  return MAKERS[game].deal(lexicon, size as number, seed, promises) as PuzzleOf<Of>;
}

/** An edition's puzzle for a date: the same on every machine, for good. */
export function dailyOf<Of extends DailyId>(
  { number: edition, promises }: Pick<Edition, "number" | "promises">,
  lexicon: Lexicon,
  id: Of,
): Daily<PuzzleOf<Of>> {
  const day = parseDay(id?.day);
  const tooEarly = whyTooEarly(day);
  if (tooEarly) throw tooEarly;
  const game = parseGame(id.game);
  const seed = `${edition}/${languagePrefix(lexicon.language.code)}${dailyName(id)}`;
  const heading = { game, edition, ...sourceOf(lexicon), day, number: puzzleNumber(day) };
  return { ...heading, ...dealKeeping(promises, lexicon, id, seed) };
}

/** A fresh puzzle that keeps the promises of edition 1. The same lexicon, kind and seed give the same one. */
export function deal<Of extends Kind>(lexicon: Lexicon, kind: Of, seed: string): PuzzleOf<Of> {
  return dealKeeping(firstPromises(lexicon.language), lexicon, kind, seed);
}

/** The puzzle of a date in edition 1. */
export function daily<Of extends DailyId>(lexicon: Lexicon, id: Of): Daily<PuzzleOf<Of>> {
  return dailyOf({ number: 1, promises: firstPromises(lexicon.language) }, lexicon, id);
}

export function checkScoring(game: Game, scoring: Scoring): void {
  if (!SCORINGS.includes(scoring))
    throw new InputError(`${quote(scoring)} is not a scoring: use ${SCORINGS.join(" or ")}`);
  if (!MAKERS[parseGame(game)].scorings.includes(scoring))
    throw new InputError(`${scoring} scoring is for Cheatle`);
}

/** Finds and scores every word on a board, given as people type it. `scoring` is for Cheatle. */
export function solve<Name extends Game>(
  lexicon: Lexicon,
  game: Name,
  board: string,
  options?: { readonly scoring?: Scoring },
): PuzzleOf<{ game: Name }> {
  const scoring = options?.scoring ?? "tiles";
  checkScoring(game, scoring);
  return MAKERS[game].solve(lexicon, readGrid(lexicon.language, game, board), scoring) as PuzzleOf<{
    game: Name;
  }>;
}
