/** A group's tables, made from the members' posted results: one day's in full, and a week's as points. */
import { addDays, type Day, mondayOf } from "../../core/day.ts";
import type { Move } from "../../core/moves.ts";
import { sum } from "../../core/numbers.ts";
import { findEdition } from "../../languages/editions.ts";
import { GAMES, recordOf, replay, resultOf, startGame } from "../../play/game.ts";
import { chosenSize, type Daily, type DailyId, KINDS, kindOf, resultsNameOf } from "../../play/puzzle.ts";
import {
  DAYS_THAT_COUNT,
  type GroupDay,
  type GroupWeek,
  type MemberResult,
  type Reaction,
} from "../../protocol/groups.ts";
import { wordsLogged } from "../../saves/history.ts";
import { type Dailies, languagesOf } from "../puzzles/routes.ts";
import type { Reader } from "../store/store.ts";
import type { MemberRow, Membership } from "./members.ts";
import type { GroupTables } from "./tables.ts";

/** A result as the database has it. */
export interface Posted {
  readonly id: DailyId;
  readonly puzzle: string;
  readonly player: string;
  readonly moves: string;
}

/** The name that a daily's results are under, in the edition of its day. */
export function puzzleName({ editions }: Dailies, id: DailyId): string | undefined {
  const edition = findEdition(editions, id);
  return edition && resultsNameOf(id, edition.lexicon, edition.number);
}

/** The members' results for some days, in the order of the days and then of the kinds. */
export async function postedOn(
  db: Reader,
  dailies: Dailies,
  group: string,
  days: readonly Day[],
): Promise<Posted[]> {
  const ids = days.flatMap((day) =>
    languagesOf(dailies.editions).flatMap(({ code }) =>
      KINDS.map((kind) => ({ ...kind, day, language: code })),
    ),
  );
  const named = ids.map((id) => ({ id, puzzle: puzzleName(dailies, id) ?? "" }));
  // Both halves of the key are lists, so each row is one look-up, however many strangers have played.
  const rows = await db
    .selectFrom("results")
    .select(["puzzle", "player", "moves"])
    .where(
      "puzzle",
      "in",
      named.map(({ puzzle }) => puzzle),
    )
    .where("player", "in", db.selectFrom("members").select("player").where("group", "=", group))
    .execute();
  return named.flatMap(({ id, puzzle }) =>
    rows.flatMap((row) => (row.puzzle === puzzle ? [{ ...row, id }] : [])),
  );
}

/** Each result with its puzzle, which is dealt outside any transaction, and its log. */
async function withPuzzles(
  dailies: Dailies,
  posted: readonly Posted[],
): Promise<{ row: Posted; daily: Daily; moves: Move[] }[]> {
  const puzzles = new Map<string, Daily>();
  for (const { puzzle, id } of posted)
    if (!puzzles.has(puzzle)) puzzles.set(puzzle, await dailies.puzzle(id));
  return posted.map((row) => ({
    row,
    daily: puzzles.get(row.puzzle) as Daily,
    moves: JSON.parse(row.moves) as Move[],
  }));
}

/** All that one member may know of another. */
function shown({ id, nickname }: MemberRow, me: MemberRow): { id: string; nickname: string; you: boolean } {
  return { id, nickname, you: id === me.id };
}

export async function dayTable(
  dailies: Dailies,
  { group, members, me }: Membership,
  posted: readonly Posted[],
  reactions: readonly GroupTables["reactions"][],
): Promise<GroupDay> {
  const finished = new Set(posted.flatMap(({ player, puzzle }) => (player === me.player ? [puzzle] : [])));
  const games = await withPuzzles(dailies, posted);
  const resultsOf = (member: MemberRow): MemberResult[] => {
    const received = reactions.filter(({ receiver }) => receiver === member.id);
    return games.flatMap(({ row, daily, moves }) => {
      const replayed = row.player === member.player ? replay(startGame(daily), moves) : undefined;
      if (!replayed?.ok) return [];
      const given = received.filter(({ puzzle }) => puzzle === row.puzzle);
      return {
        ...resultOf(replayed.state),
        size: chosenSize(kindOf(daily)),
        language: daily.language,
        found: finished.has(row.puzzle) ? [...replayed.state.found] : undefined,
        reactions:
          given.length > 0
            ? given.map(({ sender, reaction }) => ({ from: sender, reaction: reaction as Reaction }))
            : undefined,
      };
    });
  };
  return {
    id: group.id,
    name: group.name,
    invite: group.invite,
    members: members.map((member) => ({
      ...shown(member, me),
      owner: member.id === group.owner,
      results: resultsOf(member),
    })),
  };
}

export function weekOf(day: Day): Day[] {
  return Array.from({ length: 7 }, (_, offset) => addDays(mondayOf(day), offset));
}

/** A star is a point. Of a game's sizes, a day's best counts, and of the week, the best five days. */
export async function weekTable(
  dailies: Dailies,
  { members, me }: Membership,
  posted: readonly Posted[],
  week: readonly Day[],
): Promise<GroupWeek> {
  const best = new Map<string, number>();
  for (const { row, daily, moves } of await withPuzzles(dailies, posted)) {
    const key = `${row.player} ${daily.day} ${daily.game}`;
    // The log was replayed when it was posted, so its words are all that is needed.
    const stars = recordOf(daily).goalsReached(daily, wordsLogged({ moves })).length;
    best.set(key, Math.max(stars, best.get(key) ?? 0));
  }
  const rows = members.map((member) => {
    const days = week.map((day) => {
      const stars = GAMES.flatMap((game) => best.get(`${member.player} ${day} ${game}`) ?? []);
      return stars.length > 0 ? sum(stars) : null;
    });
    const counted = days.map((points) => points ?? 0).sort((a, b) => b - a);
    return { ...shown(member, me), days, points: sum(counted.slice(0, DAYS_THAT_COUNT)) };
  });
  rows.sort((a, b) => b.points - a.points);
  const winners = rows.flatMap(({ id, points }) => (points > 0 && points === rows[0]?.points ? [id] : []));
  return { monday: week[0] as Day, members: rows, winners };
}
