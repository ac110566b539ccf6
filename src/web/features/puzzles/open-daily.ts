/** Chooses the puzzle that a day opens on: the site's, unless the player began that daily on another board. */
import { InputError } from "../../../core/input-error.ts";
import { type Edition, editionOn } from "../../../languages/editions.ts";
import { DEFAULT_LANGUAGE } from "../../../lexicon/language.ts";
import { notesOf } from "../../../play/game.ts";
import { type Daily, type DailyId, isOfKind } from "../../../play/puzzle.ts";
import type { NotedBoard } from "../../../play/record.ts";
import { decodeSave, parseSaveKey, saveKey } from "../../../saves/save.ts";
import type { App } from "../../platform/app.ts";

export interface OpenedDaily {
  readonly puzzle: Daily;
  /** This is the site's own puzzle for the day, where the player's is another. */
  readonly instead?: Daily | undefined;
}

/** `named` is the edition that a link names, if it names one. Throws an `InputError` if there is no such puzzle. */
export async function openDaily(app: App, id: DailyId, named?: number): Promise<OpenedDaily> {
  const { text, dictionary, loader } = app;
  const loading = loader.load({
    edition: editionOn(dictionary.editions, id.day),
    daily: id,
  }) as Promise<Daily>;
  const saved = savedBoards(app, id).filter(({ edition }) => edition.number === (named ?? edition.number));
  const [own] = saved;
  const sites = await (own ? loading.catch(() => undefined) : loading);
  const isWanted = named
    ? sites?.edition === named
    : !own ||
      saved.some(({ key, noted }) => sites && key === saveKey(sites) && noted.par === notesOf(sites).par);
  if (sites && isWanted) return { puzzle: sites };
  if (!own) throw new InputError(text.shell.boardGone);
  return {
    puzzle: (await loader.load({ edition: own.edition, daily: id, saved: own.noted })) as Daily,
    instead: sites,
  };
}

/** Gives the boards on which this daily has been begun, as far as the site still has their words. */
function savedBoards(
  { store, dictionary }: App,
  id: DailyId,
): { key: string; noted: NotedBoard; edition: Edition }[] {
  return store
    .keys()
    .filter((key) => key.includes(id.day))
    .flatMap((key) => {
      const { game, language = DEFAULT_LANGUAGE, lexicon, board = "" } = parseSaveKey(key) ?? {};
      if (!game || language !== id.language || !isOfKind({ game, board }, id)) return [];
      const save = decodeSave(game, store.get(key) ?? "");
      if (typeof save === "string") return [];
      const edition = dictionary.editions.find(
        (each) => each.lexicon === lexicon && each.number === save.edition,
      );
      return edition ? [{ key, noted: { board, par: save.par, occasion: save.occasion }, edition }] : [];
    });
}
