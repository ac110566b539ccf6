/** Makes a group's table for one day from its members' posted results. */
import { chosenSize, type Daily, kindOf } from "../../play/puzzle.ts";
import type { GroupDay, MemberResult, Reaction } from "../../protocol/groups.ts";
import type { Dailies, NamedDaily } from "../puzzles/dailies.ts";
import { isShown, storedGame } from "../standings/replay.ts";
import type { Tables } from "../store/database.ts";
import type { Reader } from "../store/store.ts";
import type { MemberRow, Membership } from "./members.ts";

export interface Posted extends NamedDaily {
  readonly player: string;
  readonly moves: string;
}

/** Reads the members' results for some dailies, in the order of those dailies. */
export async function postedOn(db: Reader, group: string, named: readonly NamedDaily[]): Promise<Posted[]> {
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

/** Gives the puzzles of these results, by name. They may have to be dealt, so call it outside any transaction. */
async function puzzlesOf(dailies: Dailies, posted: readonly Posted[]): Promise<Map<string, Daily>> {
  const puzzles = new Map<string, Daily>();
  for (const { puzzle, id } of posted)
    if (!puzzles.has(puzzle)) puzzles.set(puzzle, await dailies.puzzle(id));
  return puzzles;
}

/** Gives all that one member may know of another. */
export function shown(
  { id, nickname }: MemberRow,
  me: MemberRow,
): { id: string; nickname: string; you: boolean } {
  return { id, nickname, you: id === me.id };
}

export async function dayTable(
  dailies: Dailies,
  { group, members, me }: Membership,
  posted: readonly Posted[],
  reactions: readonly Tables["reactions"][],
): Promise<GroupDay> {
  const finished = new Set(posted.flatMap(({ player, puzzle }) => (player === me.player ? [puzzle] : [])));
  const puzzles = await puzzlesOf(dailies, posted);
  const resultsOf = (member: MemberRow): MemberResult[] => {
    const received = reactions.filter(({ receiver }) => receiver === member.id);
    return posted
      .filter(({ player }) => player === member.player)
      .flatMap((row) => {
        const daily = puzzles.get(row.puzzle) as Daily;
        const edition = dailies.edition(row.id);
        const game = storedGame(daily, edition, row.moves);
        if (!game) return [];
        const given = received.filter(({ puzzle }) => puzzle === row.puzzle);
        return {
          ...game.result,
          size: chosenSize(kindOf(daily)),
          language: daily.language,
          found: finished.has(row.puzzle)
            ? game.found.filter((word) => isShown(daily, edition, word))
            : undefined,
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
