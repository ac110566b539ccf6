/** The scenes are what the reveal shows. Every screen times them alike, by the server's clock, so none spoils another. */
import type { Room, RoomPlayer } from "../../../protocol/rooms.ts";

export interface Find {
  readonly word: string;
  /** A maker may have given the word a spelling of their own. */
  readonly spelling?: string | undefined;
  readonly score: number;
  readonly finders: readonly RoomPlayer[];
}

export type Scene = { readonly lasts: number } & (
  | { readonly kind: "opening" }
  /** `place` is among the top words, from 0 for the best. */
  | { readonly kind: "word"; readonly place: number; readonly find: Find }
  | { readonly kind: "lone"; readonly finds: readonly Find[] }
);

export const LETTER_MS = 170;
const OPENING_MS = 1500;
const AFTER_WORD_MS = 2700;
const LONE_MS = 2500;
const EACH_LONE_MS = 400;
const MOST_LONE_WORDS = 8;

function findsIn({ answers, players }: Room, wanted: (word: string, coarse: boolean) => boolean): Find[] {
  return (answers?.words ?? [])
    .filter(({ word, coarse = false }) => wanted(word, coarse))
    .map(({ word, spelling, score }) => ({
      word,
      spelling,
      score,
      finders: players.filter(({ found }) => found?.includes(word)),
    }));
}

export function topFinds(room: Room): Find[] {
  return findsIn(room, (word) => room.answers?.top.includes(word) ?? false);
}

/** Gives the best of the other words that one player alone found. Nobody has two shown before everybody has one. */
export function loneFinds(room: Room): Find[] {
  if (playersInRound(room).length < 2) return [];
  const lone = findsIn(room, (word, coarse) => !coarse && !room.answers?.top.includes(word)).filter(
    ({ finders }) => finders.length === 1,
  );
  const turnOf = (find: Find): number =>
    lone.filter(({ finders }) => finders[0] === find.finders[0]).indexOf(find);
  return lone.toSorted((a, b) => turnOf(a) - turnOf(b)).slice(0, MOST_LONE_WORDS);
}

export function playersInRound({ players }: Room): RoomPlayer[] {
  return players.filter(({ absent }) => !absent);
}

export interface Goal extends Find {
  /** A goal's place is among the top words, from 0 for the best. */
  readonly place: number;
  readonly clue: string | undefined;
}

/** Where tied words share one star, those that nobody needed are left out, as they were not missed. */
export function goalsOf(room: Room): Goal[] {
  const top = topFinds(room);
  const isSpare = ({ score, finders }: Find): boolean =>
    top.length > (room.round?.stars ?? 0) &&
    finders.length === 0 &&
    top.some((other) => other.score === score && other.finders.length > 0);
  return top.flatMap((find, place) =>
    isSpare(find) ? [] : [{ ...find, place, clue: room.round?.made?.clues[place] }],
  );
}

/** The best word comes last. */
export function scenesOf(room: Room): Scene[] {
  const words = goalsOf(room).map(
    (find): Scene => ({
      kind: "word",
      place: find.place,
      find,
      lasts: find.word.length * LETTER_MS + AFTER_WORD_MS,
    }),
  );
  const finds = loneFinds(room);
  const lone: Scene[] =
    finds.length > 0 ? [{ kind: "lone", finds, lasts: LONE_MS + finds.length * EACH_LONE_MS }] : [];
  // A maker's words have an order of their own.
  return [{ kind: "opening", lasts: OPENING_MS }, ...(room.round?.made ? words : words.reverse()), ...lone];
}

/** Gives the scene at some time after the end, and how far into it that is. After the last come the results. */
export function sceneAt(scenes: readonly Scene[], elapsed: number): { index: number; into: number } {
  let [index, into] = [0, Math.max(0, elapsed)];
  for (; index < scenes.length && into >= (scenes[index] as Scene).lasts; index++)
    into -= (scenes[index] as Scene).lasts;
  return { index, into };
}
