/** Reads from a game page's address which puzzle is asked for. */
import { v4 as uuid } from "uuid";
import { parseLevel } from "../../../cheatle/puzzle.ts";
import { type Day, parseDay, whyNoPuzzle } from "../../../core/day.ts";
import { InputError, quote } from "../../../core/input-error.ts";
import { parseSize } from "../../../griddle/puzzle.ts";
import { editionOn, newestOf } from "../../../languages/editions.ts";
import { type Game, notesOf, type Puzzle, recordOf } from "../../../play/game.ts";
import { featuredSize, type Kind, kindAt } from "../../../play/puzzle.ts";
import type { App } from "../../platform/app.ts";
import { primaryCode } from "../../platform/language-choice.ts";
import type { PuzzleRequest } from "../../workers/requests.ts";

/** Gives the size that a day's link opens if it names none: the day's own, or in edition 1 the player's usual one. */
export function sizeOn({ settings, dictionary }: App, game: Game, day: Day): number {
  return featuredSize(game, day, editionOn(dictionary.editions, day).number) ?? settings.value.size;
}

/** Gives the parts of an address that name a puzzle which is no daily. */
export function boardParams(puzzle: Puzzle): {
  board: string;
  level: number | undefined;
  par: number | undefined;
} {
  const { level, par } = notesOf(puzzle);
  return { board: puzzle.board, level, par };
}

/** `today` and `size` are for a link that names neither. Throws an `InputError` that says what is wrong with the link. */
export function requestFor(
  app: App,
  game: Game,
  params: URLSearchParams,
  today: Day,
  size?: number,
): PuzzleRequest {
  const { text, settings, dictionary } = app;
  const code = primaryCode(params.get("lang") ?? "");
  if (code && code !== dictionary.language.code) throw new InputError(text.shell.noSuchLanguage(quote(code)));
  const named = params.get("edition");
  // A link that was cut short may name none.
  if (named && !/^[1-9]\d*$/.test(named)) throw new InputError(text.shell.notAnEdition(quote(named)));
  if (Number(named) > newestOf(dictionary.editions).number) throw new InputError(text.shell.needsUpdate);

  const board = params.get("board");
  if (board !== null) return { edition: newestOf(dictionary.editions), solve: game, board };
  const { sizes, week } = recordOf({ game });
  const kindOr = (usual: number): Kind =>
    kindAt(game, sizes && parseSize(params.get("size") ?? `${size ?? usual}`));
  if (params.has("practice")) {
    const usual = settings.peek();
    const asked = params.get("level");
    const level = week.levels && (asked ? parseLevel(asked) : usual.level || undefined);
    return {
      edition: newestOf(dictionary.editions),
      practice: { ...kindOr(usual.size), level },
      seed: uuid(),
    };
  }
  const day = parseDay(params.get("day") ?? today);
  const kind = kindOr(sizeOn(app, game, day));
  const reason = whyNoPuzzle(day, Date.now());
  if (reason) throw reason;
  return {
    edition: editionOn(dictionary.editions, day),
    daily: { ...kind, day, language: dictionary.language.code },
  };
}
