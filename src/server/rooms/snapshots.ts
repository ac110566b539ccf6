/**
 * A snapshot is a room as the database had it at one version. A process keeps the last that it saw, but only to read
 * less: every use checks the version first, and fetches what has changed since.
 */
import { LRUCache } from "lru-cache";
import type { GameState } from "../../play/game.ts";
import { COUNTDOWN_MS, type LoggedMove, type Room } from "../../protocol/rooms.ts";
import type { RoundPuzzle } from "../puzzles/rounds.ts";
import { inPaddedLists } from "../store/batches.ts";
import type { Tables } from "../store/database.ts";
import type { Reader } from "../store/store.ts";
import { originAfter, type RoomTimes } from "./clock.ts";

export interface Standing {
  readonly score: number;
  /** The milliseconds taken to reach the score settle a tie. */
  readonly time: number;
}

export interface Play extends Standing {
  readonly moves: LoggedMove[];
  readonly stars: number;
  readonly done: boolean;
  /** The process that played the last move keeps the state, so that the next needs no replay of the whole log. */
  readonly state?: GameState;
}

export interface Seat {
  readonly id: string;
  readonly nickname: string;
  readonly likeness: string;
  readonly place: number;
  /** A name that was given cannot be changed by its player. */
  readonly given: boolean;
  readonly firstRound: number;
  /** A seat has a last round once its player has left. */
  readonly lastRound: number | null;
  /** This is the sum of the rounds before this one. */
  readonly earlier: Standing;
}

export interface Snapshot extends RoomTimes {
  readonly code: string;
  readonly leader: string | null;
  readonly expires: number;
  readonly language: string;
  readonly locked: boolean;
  readonly friendlyNames: boolean;
  readonly next: Room["next"];
  readonly version: number;
  readonly roster: number;
  readonly puzzle: RoundPuzzle | undefined;
  /** Seats are listed by player, in the order of joining. Those who were removed are left out, and those who left are under their seat's id. */
  readonly seats: ReadonlyMap<string, Seat>;
  /** This many players are kept out. */
  readonly removed: number;
  /** This round's plays are listed by seat. */
  readonly plays: ReadonlyMap<string, Play>;
}

export const NO_PLAY: Play = { moves: [], score: 0, stars: 0, time: 0, done: false };

export function isIn(room: Snapshot, player: string): boolean {
  return room.leader === player || room.seats.has(player);
}

export function wasIn({ firstRound, lastRound }: Seat, round: number): boolean {
  return firstRound <= round && round <= (lastRound ?? round);
}

export function isEveryoneDone({ seats, plays }: Snapshot): boolean {
  const present = [...seats.values()].filter(({ lastRound }) => lastRound === null);
  return present.length > 0 && present.every(({ id }) => plays.get(id)?.done);
}

const MOST_KEPT = 500;
const KEPT_MS = 60_000;

export class Snapshots {
  private readonly kept = new LRUCache<string, Snapshot>({
    max: MOST_KEPT,
    ttl: KEPT_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  /** Loads those of these rooms that are open. */
  async load(db: Reader, codes: readonly string[]): Promise<Map<string, Snapshot>> {
    const rooms = new Map<string, Snapshot>();
    const known = new Map(codes.map((code) => [code, this.kept.get(code)]));
    for (const some of inPaddedLists(codes)) {
      const rows = await db
        .selectFrom("rooms")
        .selectAll()
        .where("code", "in", some)
        .where("expires", ">", Date.now())
        .execute();
      for (const row of rows) rooms.set(row.code, await catchUp(db, row, known.get(row.code)));
    }
    return rooms;
  }

  /** Keep only what is committed, as a transaction that failed would leave a version that is later used again. */
  keep(room: Snapshot): Snapshot {
    if (this.kept.peek(room.code) !== room) this.kept.set(room.code, room);
    return room;
  }

  /** Gives the room as it was last kept, which may be after it was loaded. */
  newest(room: Snapshot): Snapshot {
    return this.kept.peek(room.code) ?? room;
  }
}

async function catchUp(db: Reader, row: Tables["rooms"], kept: Snapshot | undefined): Promise<Snapshot> {
  const { code, host: leader, language, round, version, roster } = row;
  const [expires, starts, reached] = [Number(row.expires), Number(row.starts), Number(row.host_seen)];
  const known = kept?.expires === expires && kept.version <= version ? kept : undefined;
  // A leader's request is noted without a new version, so that an idle room sends nothing.
  if (known?.version === version && known.reached === reached) return known;
  const sameRound = known?.starts === starts ? known : undefined;
  const sameRoster = known?.roster === roster ? known : undefined;

  const plays = new Map(sameRoster?.plays);
  const changed = await db
    .selectFrom("room_plays")
    .selectAll()
    .where((where) => where.and({ room: code, round }))
    .where("version", ">", sameRoster?.version ?? 0)
    .execute();
  for (const { seat, moves, score, stars, time, done } of changed)
    plays.set(seat, { moves: JSON.parse(moves) as LoggedMove[], score, stars, time, done: done === 1 });

  const { seats, removed } = sameRoster ?? (await rosterOf(db, code, round));
  return {
    code,
    leader,
    reached,
    origin: originAfter(known?.origin, [
      reached,
      starts - COUNTDOWN_MS,
      ...changed.map(({ time }) => starts + time),
    ]),
    expires,
    language,
    locked: row.locked === 1,
    friendlyNames: row.friendly_names === 1,
    next: JSON.parse(row.next) as Room["next"],
    round,
    starts,
    ends: Number(row.ends),
    version,
    roster,
    puzzle: round === 0 ? undefined : (sameRound?.puzzle ?? (await puzzleOf(db, code))),
    seats,
    removed,
    plays,
  };
}

async function puzzleOf(db: Reader, room: string): Promise<RoundPuzzle> {
  const row = await db
    .selectFrom("room_boards")
    .select("puzzle")
    .where("room", "=", room)
    .executeTakeFirstOrThrow();
  return JSON.parse(row.puzzle as string) as RoundPuzzle;
}

async function rosterOf(
  db: Reader,
  room: string,
  round: number,
): Promise<Pick<Snapshot, "seats" | "removed">> {
  const sums = await db
    .selectFrom("room_plays")
    .select(({ fn }) => ["seat", fn.sum("score").as("score"), fn.sum("time").as("time")])
    .where("room", "=", room)
    .where("round", "<", round)
    .groupBy("seat")
    .execute();
  const earlier = new Map(
    sums.map(({ seat, score, time }) => [seat, { score: Number(score), time: Number(time) }]),
  );
  const rows = await db
    .selectFrom("room_seats")
    .select(["player", "id", "nickname", "likeness", "place", "removed", "given"])
    .select(["first_round as firstRound", "last_round as lastRound"])
    .where("room", "=", room)
    .orderBy("place")
    .execute();
  const seats = new Map<string, Seat>();
  for (const { player, removed, given, ...seat } of rows) {
    if (removed || seat.lastRound === 0) continue;
    const key = seat.lastRound === null ? player : seat.id;
    seats.set(key, { ...seat, given: given === 1, earlier: earlier.get(seat.id) ?? NO_PLAY });
  }
  return { seats, removed: rows.filter(({ removed }) => removed).length };
}
