/** The host finds and changes the names in groups and rooms. */
import { InputError, quote } from "../../core/input-error.ts";
import { LONGEST_GROUP_NAME } from "../../protocol/names.ts";
import type { Place, Places, Services } from "../feature.ts";
import { friendlyNickname } from "../players/friendly-names.ts";
import { areAlike, checkName, checkNickname, type Nickname } from "../players/names.ts";
import type { Reader, Writer } from "../store/store.ts";

export interface FoundPlace extends Place {
  readonly places: Places;
}

/** A match with a `nickname` is a player's name in the place. One without is the place itself. */
export interface Match {
  readonly place: FoundPlace;
  readonly nickname?: string;
  readonly player?: string;
}

/** A name that the host has not chosen is a friendly one, in the site's main language. */
export interface Wish {
  readonly text: string | undefined;
  readonly language: string;
}

/** Lists every open group and room, or those with this id. */
export async function listPlaces({ features }: Services, db: Reader, id?: string): Promise<FoundPlace[]> {
  const lists: FoundPlace[][] = [];
  for (const { places } of features)
    if (places) lists.push((await places.list(db, id)).map((place) => ({ ...place, places })));
  return lists.flat();
}

/** Unicode does not take these letters apart into a plain one and its accent. */
const STROKED: Readonly<Record<string, string>> = { ø: "o", ł: "l", đ: "d", ħ: "h", æ: "ae", œ: "oe" };

/** Neither database can fold every script's case and accents, so names are compared here. */
function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/./gu, (letter) => STROKED[letter] ?? letter)
    .toUpperCase();
}

/** Finds the names that hold a text, whatever their case, accents and spaces. A whole id finds all of its names. */
export async function findNames(services: Services, text: string): Promise<Match[]> {
  const wanted = folded(text);
  const holds = (name: string | undefined): boolean => name !== undefined && folded(name).includes(wanted);
  const isId = (id: string): boolean => id.toUpperCase() === wanted;
  return (await services.store.read((db) => listPlaces(services, db))).flatMap((place): Match[] => [
    ...(isId(place.id) || holds(place.name) ? [{ place }] : []),
    ...place.people
      .filter(({ nickname, player }) => isId(place.id) || isId(player) || holds(nickname))
      .map(({ nickname, player }) => ({ place, nickname, player })),
  ]);
}

export async function placeWithId(services: Services, id: string): Promise<FoundPlace | undefined> {
  return (await services.store.read((db) => listPlaces(services, db, id.trim().toLowerCase())))[0];
}

export async function nicknamesOf(services: Services, player: string): Promise<Match[]> {
  return (await findNames(services, player)).filter((match) => match.player === player);
}

/** Gives the new name. */
export async function renamePlace(
  services: Services,
  place: FoundPlace,
  { text, language }: Wish,
): Promise<string> {
  const { id, places } = place;
  const { rename } = places;
  if (!rename) throw new InputError(`a ${places.noun} has no name: rename one of its players, or close it`);
  const name =
    text === undefined
      ? (await friendlyNickname(language, [])).nickname
      : checkName("the name", text, LONGEST_GROUP_NAME);
  await services.store.write((db) => rename(db, id, name), [places.lockOf(id)]);
  return name;
}

/** Gives a player one nickname in all of these places, or in none if it is taken in any. */
export async function renamePlayer(
  services: Services,
  player: string,
  where: readonly FoundPlace[],
  { text, language }: Wish,
): Promise<string> {
  const chosen = text === undefined ? undefined : await checkNickname(text);
  const rename = async (db: Writer): Promise<string> => {
    const others: Nickname[] = [];
    for (const { id, places } of where) {
      const people = (await places.list(db, id))[0]?.people.filter((each) => each.player !== player) ?? [];
      if (chosen && people.some(({ likeness }) => areAlike(likeness, chosen.likeness)))
        throw new InputError(`${places.noun} ${id} has a nickname like ${quote(chosen.nickname)} already`);
      others.push(...people);
    }
    const name = chosen ?? (await friendlyNickname(language, others));
    for (const { id, places } of where) await places.renamePlayer(db, id, player, name);
    return name.nickname;
  };
  return services.store.write(rename, [player, ...where.map(({ id, places }) => places.lockOf(id))]);
}

export function closePlace({ store }: Services, { id, places }: FoundPlace): Promise<void> {
  return store.write((db) => places.close(db, id), [places.lockOf(id)]);
}
