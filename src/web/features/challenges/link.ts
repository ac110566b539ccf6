/** A challenge's code goes after an address's `#`, which browsers send to no server. */
import { type Day, isDay } from "../../../core/day.ts";
import { DEFAULT_LANGUAGE } from "../../../lexicon/language.ts";
import type { Puzzle } from "../../../play/game.ts";
import { chosenSize, type DailyId, idOf, isDaily, KINDS, type Kind, kindOf } from "../../../play/puzzle.ts";
import { readChallenge } from "../../../protocol/challenge.ts";
import type { App } from "../../platform/app.ts";
import { dailyParams } from "../../platform/router.ts";
import { pagePath } from "../../platform/site.ts";
import { wasDealt } from "../puzzles/dealt.ts";
import { boardParams } from "../puzzles/request.ts";

export interface Coded {
  readonly puzzle: Puzzle;
  readonly code: string;
}

/** Gives a puzzle's public address with its challenge, if the site has such an address. */
export function puzzleLink({ site, store, router }: App, { puzzle, code }: Coded): string | undefined {
  const params = isDaily(puzzle)
    ? { ...dailyParams(idOf(puzzle)), edition: puzzle.edition }
    : { ...boardParams(puzzle), dealt: wasDealt(store, puzzle) ? 1 : undefined };
  return site.publicRoot && `${site.publicRoot}${pagePath(puzzle.game)}${router.queryOf(params)}#c=${code}`;
}

/** Gives the home page's address, with a challenge for each of a day's puzzles. */
export function dayLink({ site, dictionary }: App, day: Day, games: readonly Coded[]): string | undefined {
  const query = dictionary.language.code === DEFAULT_LANGUAGE ? "" : `?lang=${dictionary.language.code}`;
  const fields = games.map(({ puzzle, code }) => `&${fieldOf(kindOf(puzzle))}=${code}`);
  return site.publicRoot && `${site.publicRoot}${query}#day=${day}${fields.join("")}`;
}

export function codeInAddress(): string | undefined {
  return inAddress("c");
}

export function fitsCodeInAddress(puzzle: Puzzle): boolean {
  return readChallenge(puzzle, codeInAddress() ?? "") !== undefined;
}

export function dayInAddress(): { readonly id: DailyId; readonly code: string }[] {
  const day = inAddress("day");
  if (!day || !isDay(day)) return [];
  return KINDS.flatMap((kind) => {
    const code = inAddress(fieldOf(kind));
    return code === undefined ? [] : [{ id: { ...kind, day }, code }];
  });
}

function fieldOf(kind: Kind): string {
  return `${kind.game}${chosenSize(kind) ?? ""}`;
}

/** The single file has its whole query after the `#`. A sentence's full stop or bracket may have stuck to the end. */
function inAddress(field: string): string | undefined {
  return new RegExp(`[#?&]${field}=((?:-?[a-zA-Z\\d])*)`).exec(location.hash)?.[1];
}
