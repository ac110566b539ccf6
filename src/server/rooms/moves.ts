/** Plays moves through the games' own rules. Those that arrive while a commit is under way share the next one. */
import { type Move, timePlayed } from "../../core/moves.ts";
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
import type { Store, Writer } from "../store/store.ts";
import { lockOf } from "./rooms.ts";
import { SCORINGS } from "./scoring.ts";
import { isEveryoneDone, NO_PLAY, type Play, type Snapshot, type Snapshots } from "./snapshots.ts";

interface Sent {
  readonly code: string;
  readonly credential: string;
  readonly move: RoomMove;
  /** A move is timed by when it reached the server, so that a wait for the database costs the player nothing. */
  readonly arrived: number;
}

/** If `room` is missing, the player has no seat in an open room of that code. */
export interface Played {
  readonly room?: Snapshot | undefined;
  readonly player?: string | undefined;
  readonly refusal?: Refusal | undefined;
}

/** This bounds the locks that one transaction takes. */
const MOST_IN_A_COMMIT = 512;
const ROWS_AT_ONCE = [128, 32, 16, 8, 4, 2, 1];

/** The promise settles once the move is committed or refused. */
export type PlayMove = (sent: Sent) => Promise<Played>;

export function startMoveQueue(store: Store, snapshots: Snapshots): PlayMove {
  const waiting: (Sent & { resolve(played: Played): void; reject(error: unknown): void })[] = [];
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
        for (const [index, { code, resolve }] of batch.entries()) {
          const [room, outcome] = [rooms.get(code), outcomes[index]];
          resolve(room?.seats.has(outcome?.player ?? "") ? { room, ...outcome } : {});
        }
      } catch (error) {
        // The moves behind these have waited on the same database, and would otherwise wait as long again.
        for (const { reject } of [...batch, ...waiting.splice(0)]) reject(error);
      }
    }
    busy = false;
  };

  return (sent) =>
    new Promise((resolve, reject) => {
      waiting.push({ ...sent, resolve, reject });
      if (!busy) void work();
    });
}

async function playAll(
  db: Writer,
  before: ReadonlyMap<string, Snapshot>,
  batch: readonly Sent[],
): Promise<{ rooms: Map<string, Snapshot>; outcomes: Played[] }> {
  const rooms = new Map(before);
  const players = await playersOf(
    db,
    batch.map(({ credential }) => credential),
  );
  const outcomes = batch.map((sent): Played => {
    const [room, player] = [rooms.get(sent.code), players.get(sent.credential)];
    if (!room || !player) return {};
    const outcome = playOne(room, player, sent);
    if (typeof outcome === "string") return { player, refusal: outcome };
    rooms.set(sent.code, outcome);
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
  for (const { code, ends } of changed) {
    if (ends !== before.get(code)?.ends)
      await db.updateTable("rooms").set({ ends }).where("code", "=", code).execute();
  }
}

/** Gives the room after a move, or why it is refused. */
function playOne(room: Snapshot, player: string, { move, arrived }: Sent): Snapshot | Refusal {
  const { puzzle, starts, ends } = room;
  const { round = room.round, tile, ...action } = move;
  const seat = room.seats.get(player);
  if (!seat) return room;
  if (round < room.round) return "time-up";
  if (!puzzle || round > room.round || arrived < starts) return "bad-time";

  const last = room.plays.get(seat.id) ?? NO_PLAY;
  const uncovered = last.moves.filter((each) => "hint" in each && each.hint === action.hint).length;
  if (action.hint !== undefined && tile !== undefined && tile <= uncovered) return room;
  if (arrived >= ends) return last.done ? "game-over" : "time-up";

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
  const next = { ...room, plays: new Map(room.plays).set(seat.id, played) };
  return played.done && isEveryoneDone(next) ? { ...next, ends: starts + at } : next;
}

function stateAfter(puzzle: Puzzle, played: Play): GameState {
  if (played.state) return played.state;
  const replayed = replay(startGame(puzzle), played.moves);
  if (!replayed.ok) throw new Error(`a room's stored log is refused: ${replayed.refusal}`);
  return replayed.state;
}
