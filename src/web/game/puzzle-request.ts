/** Reads from a game page's address which puzzle is asked for. */
import { type Day, parseDay, whyNoPuzzle } from "../../core/day.ts";
import { InputError, quote } from "../../core/input-error.ts";
import { parseSize } from "../../griddle/puzzle.ts";
import { editionOn, newestOf } from "../../languages/editions.ts";
import { type Game, recordOf } from "../../play/game.ts";
import { kindAt } from "../../play/puzzle.ts";
import { editions, language } from "../host/config.ts";
import { shellText } from "../messages/shell.ts";
import { primaryCode } from "../shell/language-choice.ts";
import { randomId } from "../storage/store.ts";
import type { PuzzleRequest } from "../workers/requests.ts";

export interface Defaults {
  readonly day: Day;
  readonly size: number;
}

/** Throws an `InputError` that says what is wrong with the link. */
export function requestFor(game: Game, params: URLSearchParams, defaults: Defaults): PuzzleRequest {
  const code = primaryCode(params.get("lang") ?? "");
  if (code && code !== language.code) throw new InputError(shellText.noSuchLanguage(quote(code)));
  const named = params.get("edition");
  // A link that was cut short may name none.
  if (named && !/^[1-9]\d*$/.test(named)) throw new InputError(shellText.notAnEdition(quote(named)));
  if (Number(named) > newestOf(editions).number) throw new InputError(shellText.needsUpdate);

  const board = params.get("board");
  if (board !== null) return { edition: newestOf(editions), solve: game, board };
  const kind = kindAt(game, recordOf({ game }).sizes && parseSize(params.get("size") ?? `${defaults.size}`));
  if (params.has("practice")) return { edition: newestOf(editions), practice: kind, seed: randomId() };
  const day = parseDay(params.get("day") ?? defaults.day);
  const reason = whyNoPuzzle(day, Date.now());
  if (reason) throw reason;
  return { edition: editionOn(editions, day), daily: { ...kind, day, language: language.code } };
}
