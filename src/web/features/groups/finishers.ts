/** These functions tell who in a group has finished a daily, in what order, and with which words. */
import { editionOn } from "../../../languages/editions.ts";
import { DEFAULT_LANGUAGE } from "../../../lexicon/language.ts";
import { earnsStar, type Puzzle, recordOf } from "../../../play/game.ts";
import { chosenSize, type DailyId, featuredSize, kindOf, sizeOf } from "../../../play/puzzle.ts";
import type { GroupDay, Member, MemberResult } from "../../../protocol/groups.ts";
import type { Save } from "../../../saves/save.ts";
import type { App } from "../../platform/app.ts";
import type { Dictionary } from "../../platform/dictionary.ts";
import { liveHistory } from "../../platform/histories.ts";

export interface Finisher {
  readonly member: Member;
  readonly result: MemberResult;
  /** Places count from 1, and equal results share one. */
  readonly place: number;
  readonly found: readonly string[];
}

export function isOfKind({ game, size }: MemberResult, id: DailyId): boolean {
  return game === id.game && size === chosenSize(id);
}

/** The best finisher is first. Stars come before the game's own order, as they are the week's points. */
export function finishersOf(dictionary: Dictionary, { members }: GroupDay, id: DailyId): Finisher[] {
  const isIt = (result: MemberResult): boolean =>
    isOfKind(result, id) && (result.language ?? DEFAULT_LANGUAGE) === dictionary.language.code;
  const { merit } = recordOf(id);
  const lead = (a: MemberResult, b: MemberResult): number => a.stars - b.stars || merit(a) - merit(b);
  const finished = members
    .flatMap((member) => member.results.filter(isIt).map((result) => ({ member, result })))
    .sort((a, b) => lead(b.result, a.result));
  return finished.map(({ member, result }) => ({
    member,
    result,
    place: 1 + finished.findIndex((other) => lead(other.result, result) === 0),
    found: result.found?.filter((word) => !dictionary.withheld.has(word)) ?? [],
  }));
}

/** Tells whether a daily is of the size that everyone is expected to play. */
export function isUsual(dictionary: Dictionary, id: DailyId): boolean {
  const featured = featuredSize(id.game, id.day, editionOn(dictionary.editions, id.day).number);
  return sizeOf(id) === (featured ?? recordOf(id).usualSize);
}

/** Gives this browser's own game of a daily, if it was in the edition that the site has for that day. */
export function saveOf(app: App, id: DailyId): Save | undefined {
  const { lexicon, number } = editionOn(app.dictionary.editions, id.day);
  const played = liveHistory(app, id.game).on(id.day);
  return played.find(
    (one) =>
      one.id.lexicon === lexicon &&
      one.save.edition === number &&
      chosenSize(kindOf(one.id)) === chosenSize(id),
  )?.save;
}

/** Sorts a finisher's words into those that nobody else found and the rest. Stars come first, and then higher scores. */
export function sortFinds(
  { member, found }: Finisher,
  finishers: readonly Finisher[],
  puzzle: Puzzle,
): { own: string[]; shared: string[] } {
  const others = new Set(finishers.flatMap((other) => (other.member === member ? [] : other.found)));
  const scores = new Map(puzzle.words.map(({ word, score }) => [word, score]));
  const words = found.toSorted(
    (a, b) =>
      Number(earnsStar(puzzle, b)) - Number(earnsStar(puzzle, a)) ||
      (scores.get(b) ?? 0) - (scores.get(a) ?? 0),
  );
  const isOwn = (word: string): boolean => finishers.length > 1 && !others.has(word);
  return { own: words.filter(isOwn), shared: words.filter((word) => !isOwn(word)) };
}
