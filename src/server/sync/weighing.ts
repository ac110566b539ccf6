/** To weigh two copies of a game is to tell which has more stars. A few need their puzzle for that, which is dealt outside any transaction. */

import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import type { Puzzle } from "../../play/game.ts";
import { isOfKind, KINDS } from "../../play/puzzle.ts";
import { needsPuzzle } from "../../saves/backup.ts";
import { decodeSave, parseSaveKey, type Save } from "../../saves/save.ts";
import type { Dailies } from "../puzzles/dailies.ts";

/** Puzzles are listed by their saves' keys. */
export type Puzzles = ReadonlyMap<string, Puzzle>;

export function saveUnder(key: string, text: string | undefined): Save | undefined {
  const id = parseSaveKey(key);
  const save = id && text !== undefined && decodeSave(id.game, text);
  return typeof save === "object" ? save : undefined;
}

export function needsWeighing(one: Save | undefined, other: Save | undefined): boolean {
  return one !== undefined && other !== undefined && needsPuzzle(one, other);
}

/** Gives the puzzles of those saves that are this site's dailies. They are dealt one by one, so that others get a turn. */
export async function puzzlesFor(dailies: Dailies, keys: readonly string[]): Promise<Puzzles> {
  const puzzles = new Map<string, Puzzle>();
  for (const key of keys) {
    const { game, day, board, language = DEFAULT_LANGUAGE } = parseSaveKey(key) ?? {};
    if (!game || !day || !board) continue;
    const kind = KINDS.find((each) => isOfKind({ game, board }, each));
    const id = kind && { ...kind, day, language };
    // Only a daily that the site has, and may show, has a name for its results.
    const daily = id && (await dailies.resultsName(id)) && (await dailies.puzzle(id));
    if (daily && daily.board === board) puzzles.set(key, daily);
  }
  return puzzles;
}
