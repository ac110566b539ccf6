/**
 * Plays moves through the games' own rules. Those that arrive while a commit is under way share the next one. A change
 * of phase takes its turn among them, so that a round does not end ahead of a move that came in time.
 */
import { type Move, timePlayed, wordsLogged } from "../../core/moves.ts";
import {
  type GameState,
  type Puzzle,
  play,
  type Refusal,
  replay,
  resultOf,
  startGame,
} from "../../play/game.ts";
import type { LoggedMove, RoomMove } from "../../protocol/rooms.ts";
import { playersOf } from "../players/credentials.ts";
import { inBatches, inPaddedLists } from "../store/batches.ts";
import type { Reader, Store, Writer } from "../store/store.ts";
import { isBehind, movedOn, nowIn, phaseOf, reaching } from "./clock.ts";
import { lockOf } from "./rooms.ts";
import { SCORINGS } from "./scoring.ts";
import { isEveryoneDone, NO_PLAY, type Play, type Seat, type Snapshot, type Snapshots } from "./snapshots.ts";

interface Sent {
  readonly credential: string;
  readonly move: RoomMove;
}

/** With nothing sent, a turn only moves its room on to the phase that is due. */
interface Turn {
  readonly code: string;
  readonly sent: Sent | undefined;
  /** A move is timed by when it was queued, by `performance.now`, so that a wait for the database costs nothing. */
  readonly queued: number;
}

/** If `room` is missing, no open room has that code. If `player` is, the sender has no seat there. */
export interface Played {
  readonly room?: Snapshot | undefined;
  readonly player?: string | undefined;
  readonly refusal?: Refusal | undefined;
}

/** This bounds the locks that one transaction takes. */
const MOST_IN_A_COMMIT = 512;
const ROWS_AT_ONCE = [128, 32, 16, 8, 4, 2, 1];

export interface MoveQueue {
  /** The promise settles once the move is committed or refused. */
  play(code: string, sent: Sent): Promise<Played>;
  /** Gives the room in the phase that is due, which it stores first if need be. */
  keepTime(room: Snapshot): Promise<Snapshot>;
}

export function startMoveQueue(store: Store, snapshots: Snapshots): MoveQueue {
  const waiting: (Turn & { resolve(played: Played): void; reject(error: unknown): void })[] = [];
  let busy = false;

  const work = async (): Promise<void> => {
    busy = true;
    while (waiting.length > 0) {
      const batch = waiting.splice(0, MOST_IN_A_COMMIT);
      const codes = [...new Set(batch.map(({ code }) => code))];
      try {
        const { rooms, outcomes } = await store.write(
          async (db) => playAll(db, await snapshots.load(db, codes), batch),
          codes.map(lockOf),
        );
        for (const room of rooms.values()) snapshots.keep(room);
        for (const [index, { code, resolve }] of batch.entries())
          resolve({ room: rooms.get(code), ...outcomes[index] });
      } catch (error) {
        // The moves behind these have waited on the same database, and would otherwise wait as long again.
        for (const { reject } of [...batch, ...waiting.splice(0)]) reject(error);
      }
    }
    busy = false;
  };

  const take = (code: string, sent?: Sent): Promise<Played> =>
    new Promise((resolve, reject) => {
      waiting.push({ code, sent, queued: performance.now(), resolve, reject });
      if (!busy) void work();
    });
  return {
    play: take,
    keepTime: async (room) => (isBehind(room, nowIn(room)) && (await take(room.code)).room) || room,
  };
}

async function playAll(
  db: Writer,
  before: ReadonlyMap<string, Snapshot>,
  batch: readonly Turn[],
): Promise<{ rooms: Map<string, Snapshot>; outcomes: Played[] }> {
  const rooms = new Map(before);
  const players = await playersOf(
    db,
    batch.flatMap(({ sent }) => sent?.credential ?? []),
  );
  const outcomes = batch.map(({ code, sent, queued }): Played => {
    const found = rooms.get(code);
    if (!found) return {};
    const arrived = nowIn(found) - Math.floor(performance.now() - queued);
    const room = movedOn(found, arrived);
    rooms.set(code, room);
    const player = players.get(sent?.credential ?? "") ?? "";
    const seat = room.seats.get(player);
    if (!sent || !seat) return {};
    const outcome = playOne(room, seat, sent.move, arrived);
    if (typeof outcome === "string") return { player, refusal: outcome };
    rooms.set(code, outcome);
    return { player };
  });

  const changed = [...rooms.values()]
    .filter((room) => room !== before.get(room.code))
    .map((room) => ({ ...room, version: room.version + 1 }));
  await storePlays(db, before, changed);
  return { rooms: new Map([...rooms, ...changed.map((room) => [room.code, room] as const)]), outcomes };
}

/** Takes a handful of statements however many moves there are, or a busy server would fall ever further behind. */
async function storePlays(
  db: Writer,
  before: ReadonlyMap<string, Snapshot>,
  changed: readonly Snapshot[],
): Promise<void> {
  const rows = changed.flatMap(({ code, round, version, plays }) =>
    [...plays]
      .filter(([seat, played]) => played !== before.get(code)?.plays.get(seat))
      .map(([seat, { moves, score, stars, time, done }]) => ({
        room: code,
        round,
        seat,
        version,
        score,
        stars,
        time,
        moves: JSON.stringify(moves),
        done: Number(done),
      })),
  );
  for (const some of inBatches(rows, ROWS_AT_ONCE)) {
    await db
      .insertInto("room_plays")
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(["room", "round", "seat"]).doUpdateSet(({ ref }) => ({
          moves: ref("excluded.moves"),
          score: ref("excluded.score"),
          stars: ref("excluded.stars"),
          time: ref("excluded.time"),
          done: ref("excluded.done"),
          version: ref("excluded.version"),
        })),
      )
      .execute();
  }
  for (const codes of inPaddedLists(changed.map(({ code }) => code))) {
    await db
      .updateTable("rooms")
      .set((value) => ({ version: value("version", "+", 1) }))
      .where("code", "in", codes)
      .execute();
  }
  for (const { code, ends, reached } of changed) {
    if (reached !== before.get(code)?.reached)
      await db.updateTable("rooms").set({ ends, host_seen: reached }).where("code", "=", code).execute();
  }
}

/** Gives the room after a move, or why it is refused. */
function playOne(room: Snapshot, { id }: Seat, move: RoomMove, arrived: number): Snapshot | Refusal {
  const { puzzle, starts } = room;
  const { round = room.round, tile, ...action } = move;
  if (round < room.round) return "time-up";
  if (!puzzle || round > room.round || phaseOf(room) === "countdown") return "bad-time";

  const last = room.plays.get(id) ?? NO_PLAY;
  const uncovered = last.moves.filter((each) => "hint" in each && each.hint === action.hint).length;
  if (action.hint !== undefined && tile !== undefined && tile <= uncovered) return room;
  if (phaseOf(room) === "over") return last.done ? "game-over" : "time-up";

  // Another process may have logged a later move first.
  const at = Math.max(arrived - starts, timePlayed(last));
  const outcome = play(stateAfter(puzzle, last), { at, ...action } as Move);
  if (!outcome.ok) return outcome.refusal;
  const { state } = outcome;
  const result = resultOf(state);
  const score = SCORINGS[puzzle.game].score(puzzle, result);
  const played: Play = {
    moves: state.moves as LoggedMove[],
    score,
    stars: result.stars,
    time: score > last.score ? at : last.time,
    done: state.over,
    state,
  };
  const next = { ...room, plays: new Map(room.plays).set(id, played) };
  if (!played.done || !isEveryoneDone(next)) return next;
  const ends = Math.max(starts + at, room.reached + 1);
  return reaching({ ...next, ends }, ends);
}

function stateAfter(puzzle: Puzzle, played: Play): GameState {
  if (played.state) return played.state;
  const replayed = replay(startGame(puzzle), played.moves);
  if (!replayed.ok) throw new Error(`a room's stored log is refused: ${replayed.refusal}`);
  return replayed.state;
}

/** Tells whether a player's log has the word, in the move's own round. */
export async function hasCounted(
  db: Reader,
  room: Snapshot,
  player: string,
  move: RoomMove,
): Promise<boolean> {
  const [round, seat] = [Math.max(0, move.round ?? room.round), room.seats.get(player)?.id ?? ""];
  const row = await db
    .selectFrom("room_plays")
    .select("moves")
    .where((where) => where.and({ room: room.code, round, seat }))
    .executeTakeFirst();
  return wordsLogged({ moves: JSON.parse(row?.moves ?? "[]") as LoggedMove[] }).includes(move.word ?? "");
}
