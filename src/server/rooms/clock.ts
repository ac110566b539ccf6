/**
 * A room's time is the server's, except that it runs on when the server's clock steps back. A phase begins only once
 * the database has it, so no process, now or after a restart, can show an earlier one.
 */
import { HOST_AWAY_MS, type Phase } from "../../protocol/rooms.ts";

export interface RoomTimes {
  readonly round: number;
  readonly starts: number;
  readonly ends: number;
  /** This is the time of the leader's last request, or of the last change of phase if that is later. */
  readonly reached: number;
  /** The room's time is at least this plus `performance.now()`, which never steps. */
  readonly origin: number;
}

/** Gives an origin that keeps a room's time from falling behind the last origin, or behind any stored time. */
export function originAfter(last: number | undefined, stored: readonly number[]): number {
  const elapsed = performance.now();
  return Math.max(last ?? Date.now() - elapsed, Math.max(...stored) - elapsed);
}

export function nowIn({ origin }: RoomTimes): number {
  return Math.max(Date.now(), Math.floor(origin + performance.now()));
}

export function phaseOf({ round, starts, ends, reached }: RoomTimes): Phase {
  if (round === 0) return "lobby";
  if (reached < starts) return "countdown";
  return reached < ends ? "playing" : "over";
}

/** Tells whether a phase is due that has yet to be stored. */
export function isBehind({ starts, ends, reached }: RoomTimes, now: number): boolean {
  return (reached < starts && starts <= now) || (reached < ends && ends <= now);
}

export function reaching<Room extends RoomTimes>(room: Room, reached: number): Room {
  return { ...room, reached, origin: originAfter(room.origin, [reached]) };
}

/** Gives the room in the phase that is due at this time. */
export function movedOn<Room extends RoomTimes>(room: Room, now: number): Room {
  return isBehind(room, now) ? reaching(room, Math.min(now, room.ends)) : room;
}

export function isLeaderAway(room: RoomTimes & { readonly leader: string | null }, now: number): boolean {
  return room.reached >= room.ends && (room.leader === null || now >= room.reached + HOST_AWAY_MS);
}

export function roundsFinished(room: RoomTimes): number {
  return phaseOf(room) === "over" ? room.round : Math.max(0, room.round - 1);
}
