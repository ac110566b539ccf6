/** Where codes go in an address: after the `#`, which browsers send to no server. */
import { host } from "#host";
import { type Day, isDay } from "../../core/day.ts";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import type { Puzzle } from "../../play/game.ts";
import { chosenSize, type DailyId, idOf, isDaily, KINDS, type Kind, kindOf } from "../../play/puzzle.ts";
import { readChallenge } from "../../protocol/challenge.ts";
import { boardParams } from "../game/puzzle-request.ts";
import { language } from "../host/config.ts";
import { pagePath } from "../host/host.ts";
import { dailyParams, queryOf } from "../shell/route.ts";
import { wasDealt } from "../storage/dealt.ts";

export interface Coded {
  readonly puzzle: Puzzle;
  readonly code: string;
}

/** A puzzle's public address with its challenge, if the site has such an address. */
export function puzzleLink({ puzzle, code }: Coded): string | undefined {
  const params = isDaily(puzzle)
    ? { ...dailyParams(idOf(puzzle)), edition: puzzle.edition }
    : { ...boardParams(puzzle), dealt: wasDealt(puzzle) ? 1 : undefined };
  return host.publicRoot && `${host.publicRoot}${pagePath(puzzle.game)}${queryOf(params)}#c=${code}`;
}

/** The home page's address, with a challenge for each of a day's puzzles. */
export function dayLink(day: Day, games: readonly Coded[]): string | undefined {
  const query = language.code === DEFAULT_LANGUAGE ? "" : `?lang=${language.code}`;
  const fields = games.map(({ puzzle, code }) => `&${fieldOf(kindOf(puzzle))}=${code}`);
  return host.publicRoot && `${host.publicRoot}${query}#day=${day}${fields.join("")}`;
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
