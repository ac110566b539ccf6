/** Describes kinds of puzzle and dailies, and gives the names that they go by. */
import { parseLevel } from "../cheatle/puzzle.ts";
import { type Day, weekdayOf } from "../core/day.ts";
import { widthOf } from "../core/grid.ts";
import { fingerprint } from "../core/hash.ts";
import { InputError } from "../core/input-error.ts";
import { parseSize } from "../griddle/puzzle.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import { GAMES, type Game, type Puzzle, parseGame, recordOf } from "./game.ts";
import type { Notes } from "./record.ts";

/** A kind is a game and, for Griddle, a size, which is 5 if left out. */
export type Kind = { readonly game: "cheatle" } | { readonly game: "griddle"; readonly size?: number };

/** A Cheatle with no level may be dealt at any level. */
export type KindAtLevel = Kind & { readonly level?: number | undefined };

/** The size is dropped for a game that has only one. */
export function kindAt(game: Game, size: number | undefined): Kind {
  return (recordOf({ game }).sizes && size !== undefined ? { game, size } : { game }) as Kind;
}

/** These kinds have a daily. */
export const KINDS: readonly Kind[] = GAMES.flatMap((game) => {
  const { sizes, usualSize } = recordOf({ game });
  return (sizes ?? [usualSize]).map((size) => kindAt(game, size));
});

export function kindOf({ game, board }: Pick<Puzzle, "game" | "board">): Kind {
  return kindAt(game, widthOf(board));
}

/** A game with no choice of sizes has one daily, whose board may be larger on a host's day. */
export function isOfKind(played: Pick<Puzzle, "game" | "board">, kind: Kind): boolean {
  return played.game === kind.game && sizeOf(kindOf(played)) === sizeOf(kind);
}

export function sizeOf(kind: Kind & { readonly size?: number }): number {
  return kind.size ?? recordOf(kind).usualSize;
}

/** Gives the size, if the game offers a choice of them. */
export function chosenSize(kind: Kind): number | undefined {
  return recordOf(kind).sizes && sizeOf(kind);
}

/** Gives a kind's size, or throws an `InputError` if there is no such kind. */
export function checkKind(kind: Kind): number {
  const { sizes, usualSize, title } = recordOf({ game: parseGame(kind?.game) });
  if (sizes) return parseSize(String(sizeOf(kind)));
  if (sizeOf(kind) === usualSize) return usualSize;
  throw new InputError(`only Griddle has sizes: ${title} is always ${usualSize}×${usualSize}`);
}

/** Gives the level, if there is one, or throws an `InputError` if the game has no such level. */
export function checkLevel(kind: KindAtLevel): number | undefined {
  if (kind?.level === undefined) return undefined;
  if (!recordOf({ game: parseGame(kind.game) }).week.levels) throw new InputError("only Cheatle has levels");
  return parseLevel(String(kind.level));
}

/** Gives a title such as `Cheatle` or `Griddle 5×5`. */
export function kindTitle(kind: Kind): string {
  const size = chosenSize(kind);
  return recordOf(kind).title + (size ? ` ${size}×${size}` : "");
}

/** Gives the size that everyone plays on a day, if the game has sizes. Edition 1 featured none. */
export function featuredSize(game: Game, day: Day, edition: number): number | undefined {
  return edition > 1 ? recordOf({ game }).week.sizes?.[weekdayOf(day)] : undefined;
}

/** Gives the level that a day's puzzle is dealt to, if the game has levels. */
export function levelOn(game: Game, day: Day): number | undefined {
  return recordOf({ game }).week.levels?.[weekdayOf(day)];
}

/** A daily that names no language is English. */
export type DailyId = Kind & { readonly day: Day; readonly language?: string | undefined };

export type Daily<Of extends Puzzle = Puzzle> = Of & {
  readonly edition: number;
  readonly day: Day;
  readonly number: number;
  readonly unlisted?: readonly Unlisted[];
};

/** A word that the host has withdrawn leaves this in a daily that is handed out, as play/unlisted.ts explains. */
export interface Unlisted {
  /** The word had this place in `rare`, or in `words` if it has an entry. */
  readonly at: number;
  /** These are the word's character codes. */
  readonly codes: readonly number[];
  readonly entry?: object;
}

export function isDaily<Of extends Puzzle>(puzzle: Of): puzzle is Daily<Of> {
  return "day" in puzzle;
}

export function idOf(daily: Daily): DailyId {
  return { ...kindOf(daily), day: daily.day, ...(daily.language && { language: daily.language }) };
}

/** Gives the name that seeds, routes and stored results use: `cheatle/2026-01-01` or `griddle/5/2026-01-01`. */
export function dailyName(id: DailyId): string {
  return [id.game, chosenSize(id), id.day].filter(Boolean).join("/");
}

/** Gives what stands before a daily's name in routes and results: `es/`, or nothing for English. */
export function languagePrefix(code: string = DEFAULT_LANGUAGE): string {
  return code === DEFAULT_LANGUAGE ? "" : `${code}/`;
}

/** Gives the name that a daily's results are kept under, so that results for different boards never meet. */
export function resultsName(daily: Daily): string {
  return resultsNameOf(idOf(daily), daily);
}

/** Edition 1's results are stored with no board in their name, as it had one board for each day that was not a host's own. */
export function resultsNameOf(
  id: DailyId,
  {
    lexicon,
    edition,
    board,
    occasion,
  }: Pick<Daily, "lexicon" | "edition" | "board"> & Pick<Notes, "occasion">,
): string {
  const name = languagePrefix(id.language) + dailyName(id);
  return edition === 1 && !occasion
    ? `${lexicon}/${name}`
    : `${lexicon}/${edition}/${name}/${fingerprint(board)}`;
}

/** A daily's goals cannot move, because the server judges results by them. The built-in ones are never withheld. */
export function withoutWords(puzzle: Puzzle, withheld: ReadonlySet<string>): Puzzle {
  return recordOf(puzzle).without(puzzle, (word) => withheld.has(word), isDaily(puzzle));
}

/** Tells whether standings or counts are for this very puzzle, as a server may have other words or another board. */
export function isAbout(
  answer: { readonly lexicon: string; readonly board?: string | undefined },
  daily: Daily,
): boolean {
  return answer.lexicon === daily.lexicon && (answer.board ?? daily.board) === daily.board;
}
