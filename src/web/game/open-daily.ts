/** Chooses the puzzle that a day opens on: the site's, unless the player began that daily on another board. */
import { widthOf } from "../../core/grid.ts";
import { InputError } from "../../core/input-error.ts";
import { type Edition, editionOn } from "../../languages/editions.ts";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { notesOf } from "../../play/game.ts";
import { type Daily, type DailyId, sizeOf } from "../../play/puzzle.ts";
import type { NotedBoard } from "../../play/record.ts";
import { decodeSave, parseSaveKey, saveKey } from "../../saves/save.ts";
import { editions } from "../host/config.ts";
import { shellText } from "../messages/shell.ts";
import { store } from "../storage/store.ts";
import { loadPuzzle } from "./load-puzzle.ts";

export interface OpenedDaily {
  readonly puzzle: Daily;
  /** The site's own puzzle for the day, where that is another. */
  readonly instead?: Daily | undefined;
}

/** `named` is the edition that a link names, if it names one. Throws an `InputError` if there is no such puzzle. */
export async function openDaily(id: DailyId, named?: number): Promise<OpenedDaily> {
  const loading = loadPuzzle({ edition: editionOn(editions, id.day), daily: id }) as Promise<Daily>;
  const saved = savedBoards(id).filter(({ edition }) => edition.number === (named ?? edition.number));
  const [own] = saved;
  const sites = await (own ? loading.catch(() => undefined) : loading);
  const isWanted = named
    ? sites?.edition === named
    : !own ||
      saved.some(({ key, noted }) => sites && key === saveKey(sites) && noted.par === notesOf(sites).par);
  if (sites && isWanted) return { puzzle: sites };
  if (!own) throw new InputError(shellText.boardGone);
  return {
    puzzle: (await loadPuzzle({ edition: own.edition, daily: id, saved: own.noted })) as Daily,
    instead: sites,
  };
}

/** The boards on which this daily has been begun, as far as the site still has their words. */
function savedBoards(id: DailyId): { key: string; noted: NotedBoard; edition: Edition }[] {
  return store
    .keys()
    .filter((key) => key.includes(id.day))
    .flatMap((key) => {
      const { game, language = DEFAULT_LANGUAGE, lexicon, board = "" } = parseSaveKey(key) ?? {};
      if (game !== id.game || language !== id.language || widthOf(board) !== sizeOf(id)) return [];
      const save = decodeSave(game, store.get(key) ?? "");
      if (typeof save === "string") return [];
      const edition = editions.find((each) => each.lexicon === lexicon && each.number === save.edition);
      return edition ? [{ key, noted: { board, par: save.par }, edition }] : [];
    });
}
