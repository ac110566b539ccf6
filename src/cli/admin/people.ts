/** These commands act on players, groups and rooms. */
import { InputError, quote } from "../../core/input-error.ts";
import { plural } from "../../core/text.ts";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { erasePlayerWithId, playerWithId, storedFor } from "../../server/admin/erase.ts";
import {
  closePlace,
  type FoundPlace,
  findNames,
  type Match,
  nicknamesOf,
  placeWithId,
  renamePlace,
  renamePlayer,
} from "../../server/admin/names.ts";
import type { Services } from "../../server/feature.ts";
import { HASH_LENGTH } from "../../server/players/credentials.ts";
import { siteOffers } from "../lexicon-options.ts";
import { say, write } from "../output.ts";
import { type AdminOptions, confirm, visit, withProgress } from "./visit.ts";

/** Gives JSON in which nothing can act on a terminal or turn a line around. The joiners stay, as emoji and some scripts need them. */
function printed(value: unknown): string {
  return JSON.stringify(value).replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (hidden) =>
    hidden.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}

function titleOf({ places, id, name }: FoundPlace): string {
  return `${places.noun} ${id}${name === undefined ? "" : ` ${printed(name)}`}`;
}

function lineOf({ place, nickname, player }: Match): string {
  if (player) return `player ${player} ${printed(nickname)} in ${titleOf(place)}`;
  return `${titleOf(place)} with ${plural(place.people.length, "player")}`;
}

function jsonOf({ place: { places, id, name, people }, nickname, player }: Match): string {
  if (player) return printed({ nickname, player, [places.noun]: id });
  return printed({ name, [places.noun]: id, players: people.length });
}

function listed(matches: readonly Match[]): string {
  return [...new Set(matches.map(({ nickname }) => printed(nickname)))].join(", ");
}

/** An id may have been copied with spaces in it, or in capitals. */
async function playerIn({ store }: Services, text: string): Promise<string | undefined> {
  const id = text.replace(/\s/g, "").toLowerCase();
  return id.length === HASH_LENGTH ? store.read((db) => playerWithId(db, id)) : undefined;
}

function unknown(what: string, id: string): InputError {
  return new InputError(`no ${what} has the id ${quote(id)}: \`wordgrid admin find NAME\` lists ids`);
}

export function find(text: string, options: AdminOptions & { readonly json?: true }): Promise<void> {
  return visit(options, async (services) => {
    const matches = await findNames(services, text);
    if (matches.length === 0) say(`no name holds ${quote(text)}`);
    for (const match of matches) await write(`${(options.json ? jsonOf : lineOf)(match)}\n`);
  });
}

export function rename(id: string, text: string | undefined, options: AdminOptions): Promise<void> {
  const wish = { text, language: options.language?.[0] ?? DEFAULT_LANGUAGE };
  return visit(options, async (services) => {
    const place = await placeWithId(services, id);
    if (place)
      return write(`Renamed ${titleOf(place)} to ${printed(await renamePlace(services, place, wish))}.\n`);
    const player = await playerIn(services, id);
    const matches = player ? await nicknamesOf(services, player) : [];
    if (!player || matches.length === 0) throw unknown("group, or player with a nickname,", id);
    const places = matches.map((match) => match.place);
    const name = await renamePlayer(services, player, places, wish);
    await write(
      `Renamed ${listed(matches)} to ${printed(name)} in ${plural(places.length, "group or room", "groups and rooms")}.\n`,
    );
  });
}

export async function erase(id: string, options: AdminOptions): Promise<void> {
  const { offers } = await siteOffers(options);
  const eraseIn = async (services: Services): Promise<void> => {
    const player = await playerIn(services, id);
    const stored = player && (await storedFor(services, player));
    if (!player || !stored) throw unknown("player", id);
    const { result = 0, save = 0, group = 0, room = 0 } = stored;
    const names = listed(await nicknamesOf(services, player));
    const what =
      `player ${player}${names && ` (${names})`}, with ${plural(result, "result")}, ${plural(save, "saved game")}, ` +
      `and their place in ${plural(group, "group")} and ${plural(room, "room")}`;
    await confirm(options, `This erases ${what}.`);
    const waiting = await withProgress("Correcting standings", (step) =>
      erasePlayerWithId(services, player, step),
    );
    await write(`Erased ${what}.\n`);
    if (waiting > 0)
      say(
        `these word lists do not deal the boards of ${plural(waiting, "result")}, so the server will correct those standings within the hour`,
      );
  };
  return visit(options, eraseIn, offers);
}

export function close(id: string, options: AdminOptions): Promise<void> {
  return visit(options, async (services) => {
    const place = await placeWithId(services, id);
    if (!place) throw unknown("group or open room", id);
    await confirm(
      options,
      `This deletes ${lineOf({ place })}, and its nicknames and points. Their dailies stay.`,
    );
    await closePlace(services, place);
    await write(`Closed ${titleOf(place)}.\n`);
  });
}
